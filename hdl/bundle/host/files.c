/* Keys, signatures and digests in OpenSSL's files, through its library. The program is short-lived, so it frees only what
 * holds a secret. */

#include <errno.h>
#include <fcntl.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/param_build.h>
#include <openssl/pem.h>
#include <openssl/store.h>
#include <openssl/ui.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

/* OpenSSL's number for a curve, which has a name from NIST or from elsewhere. */
static int curve_number(const char *name) {
  const int number = EC_curve_nist2nid(name);
  return number != NID_undef ? number : OBJ_sn2nid(name);
}

static FILE *open_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) fail("Cannot read %s: %s.", path, strerror(errno));
  return file;
}

/* Never replaces a file, which might hold a key. Only its owner may read a secret. */
static void write_new_file(const char *path, const void *bytes, size_t length, int secret) {
  const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, secret ? 0600 : 0666);
  if (file < 0) fail("Cannot create %s: %s.", path, strerror(errno));
  if (write(file, bytes, length) == (ssize_t)length && close(file) == 0) return;
  unlink(path);
  fail("Cannot write %s. Is the disk full?", path);
}

void draw_scalar(uint8_t scalar[TAUSCOPE_ORDER_BYTES]) {
  const EC_GROUP *group = EC_GROUP_new_by_curve_name(curve_number(CURVE));
  BIGNUM *number = BN_secure_new();
  if (!group) fail("This OpenSSL was built without the curve %s.", CURVE);
  do {
    if (!number || !BN_priv_rand_range(number, EC_GROUP_get0_order(group))) fail("There are no random numbers.");
  } while (BN_is_zero(number));
  BN_bn2binpad(number, scalar, ORDER_BYTES);
  BN_clear_free(number);
}

/* The first key in a file of PEM or DER, if it is on the core's curve. OpenSSL asks for a passphrase if there is one. */
static EVP_PKEY *read_key(const char *path) {
  fclose(open_file(path));
  OSSL_STORE_CTX *store = OSSL_STORE_open(path, UI_OpenSSL(), NULL, NULL, NULL);
  EVP_PKEY *key = NULL;
  while (store && !key && !OSSL_STORE_eof(store) && !OSSL_STORE_error(store)) {
    OSSL_STORE_INFO *item = OSSL_STORE_load(store);
    const int type = item ? OSSL_STORE_INFO_get_type(item) : 0;
    if (type == OSSL_STORE_INFO_PKEY) key = OSSL_STORE_INFO_get1_PKEY(item);
    if (type == OSSL_STORE_INFO_PUBKEY) key = OSSL_STORE_INFO_get1_PUBKEY(item);
    if (type == OSSL_STORE_INFO_CERT) key = X509_get_pubkey(OSSL_STORE_INFO_get0_CERT(item));
    OSSL_STORE_INFO_free(item);
  }
  OSSL_STORE_close(store);
  if (!key) fail("%s holds no key that OpenSSL can read.", path);

  char name[80];
  if (!EVP_PKEY_get_group_name(key, name, sizeof name, NULL)) fail("%s is no key of a named curve.", path);
  if (curve_number(name) != curve_number(CURVE)) fail("%s is a key on %s, and the core is for %s.", path, name, CURVE);
  return key;
}

void read_private_key(const char *path, uint8_t key[TAUSCOPE_ORDER_BYTES]) {
  EVP_PKEY *pair = read_key(path);
  BIGNUM *number = NULL;
  if (!EVP_PKEY_get_bn_param(pair, OSSL_PKEY_PARAM_PRIV_KEY, &number)) fail("%s holds no private key.", path);
  if (BN_bn2binpad(number, key, ORDER_BYTES) < 0) fail("The key in %s is too large for its curve.", path);
  BN_clear_free(number);
  EVP_PKEY_free(pair);
}

size_t read_public_key(const char *path, uint8_t point[TAUSCOPE_POINT_BYTES]) {
  EVP_PKEY *key = read_key(path);
  size_t length = 0;
  /* This is the uncompressed form, whichever the file has. */
  if (!EVP_PKEY_get_octet_string_param(key, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, point, POINT_BYTES, &length)) {
    fail("%s holds no public key.", path);
  }
  EVP_PKEY_free(key);
  return length;
}

void write_key(const char *path, const uint8_t *key, const uint8_t point[TAUSCOPE_POINT_BYTES]) {
  OSSL_PARAM_BLD *parts = OSSL_PARAM_BLD_new();
  BIGNUM *number = key ? BN_bin2bn(key, ORDER_BYTES, BN_secure_new()) : NULL;
  OSSL_PARAM_BLD_push_utf8_string(parts, OSSL_PKEY_PARAM_GROUP_NAME, OBJ_nid2sn(curve_number(CURVE)), 0);
  OSSL_PARAM_BLD_push_octet_string(parts, OSSL_PKEY_PARAM_PUB_KEY, point, POINT_BYTES);
  if (key) OSSL_PARAM_BLD_push_BN(parts, OSSL_PKEY_PARAM_PRIV_KEY, number);
  OSSL_PARAM *parameters = OSSL_PARAM_BLD_to_param(parts);

  EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
  EVP_PKEY *pair = NULL;
  if (EVP_PKEY_fromdata_init(context) <= 0 || EVP_PKEY_fromdata(context, &pair, EVP_PKEY_KEYPAIR, parameters) <= 0) {
    fail("OpenSSL does not accept the board's point as one of %s.", CURVE);
  }
  BIO *pem = BIO_new(BIO_s_secmem());
  const int encoded = key ? PEM_write_bio_PrivateKey(pem, pair, NULL, NULL, 0, NULL, NULL) : PEM_write_bio_PUBKEY(pem, pair);
  if (!encoded) fail("OpenSSL cannot encode the key.");
  char *text;
  const long length = BIO_get_mem_data(pem, &text);
  write_new_file(path, text, (size_t)length, key != NULL);

  BIO_free(pem);
  EVP_PKEY_free(pair);
  OSSL_PARAM_free(parameters);
  BN_clear_free(number);
}

void write_secret(const char *path, const uint8_t secret[TAUSCOPE_BYTES]) {
  write_new_file(path, secret, FIELD_BYTES, 1);
}

size_t digest_file(const char *path, const char *algorithm, uint8_t digest[EVP_MAX_MD_SIZE]) {
  const EVP_MD *function = EVP_get_digestbyname(algorithm);
  EVP_MD_CTX *context = EVP_MD_CTX_new();
  if (!function || !EVP_DigestInit(context, function)) fail("OpenSSL has no digest named %s.", algorithm);
  FILE *file = open_file(path);
  uint8_t block[4096];
  unsigned length = 0;
  int sound = 1;
  for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;) sound &= EVP_DigestUpdate(context, block, count);
  if (ferror(file)) fail("Cannot read %s: %s.", path, strerror(errno));
  if (!sound || !EVP_DigestFinal(context, digest, &length)) fail("OpenSSL cannot compute the digest.");
  fclose(file);
  return length;
}

int read_signature(const char *path, uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]) {
  uint8_t der[256];
  FILE *file = open_file(path);
  const size_t length = fread(der, 1, sizeof der, file);
  fclose(file);
  const uint8_t *rest = der;
  const ECDSA_SIG *pair = d2i_ECDSA_SIG(NULL, &rest, (long)length);
  if (!pair || rest != der + length) fail("%s is no ECDSA signature in DER, as openssl dgst -sign writes one.", path);
  return BN_bn2binpad(ECDSA_SIG_get0_r(pair), signature, ORDER_BYTES) > 0 &&
         BN_bn2binpad(ECDSA_SIG_get0_s(pair), signature + ORDER_BYTES, ORDER_BYTES) > 0;
}

void write_signature(const char *path, const uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]) {
  ECDSA_SIG *pair = ECDSA_SIG_new();
  BIGNUM *r = BN_bin2bn(signature, ORDER_BYTES, NULL);
  BIGNUM *s = BN_bin2bn(signature + ORDER_BYTES, ORDER_BYTES, NULL);
  uint8_t *der = NULL;
  const int length = pair && ECDSA_SIG_set0(pair, r, s) ? i2d_ECDSA_SIG(pair, &der) : 0;
  if (length <= 0) fail("OpenSSL cannot encode the signature.");
  write_new_file(path, der, (size_t)length, 0);
}

/* Numbers are big-endian. Points are SEC 1 strings: 04 || x || y, or as input also 02 || x and 03 || x. The driver
 * converts them to the core's own basis. A signature is r || s. */

#define TAUSCOPE_POINT_BYTES (1 + 2 * TAUSCOPE_BYTES)
#define TAUSCOPE_ORDER_BYTES ((TAUSCOPE_ORDER_BITS + 7) / 8)
#define TAUSCOPE_SIGNATURE_BYTES (2 * TAUSCOPE_ORDER_BYTES)

/* Whether a string is a point of the subgroup of prime order. It does not use the device. */
tauscope_status tauscope_check_point(const uint8_t *point, size_t length);

/* All calls below check their point first, and leave no key in the device. Unless they return TAUSCOPE_OK, their output
 * is all zeros. A scalar may have any length, with zeros in front. OpenSSL writes TAUSCOPE_ORDER_BYTES. */

tauscope_status tauscope_multiply_sized(const tauscope_device *device, const uint8_t *scalar, size_t scalar_length,
                                        const uint8_t *point, size_t length, uint8_t product[TAUSCOPE_POINT_BYTES]);

/* The key times the curve's base point G. */
tauscope_status tauscope_public_key_sized(const tauscope_device *device, const uint8_t *key, size_t key_length,
                                          uint8_t point[TAUSCOPE_POINT_BYTES]);

/* ECDH without the cofactor: the x of the key times the peer's point. That is SEC 1, Sect. 3.3.1, and OpenSSL's default. */
tauscope_status tauscope_ecdh_sized(const tauscope_device *device, const uint8_t *key, size_t key_length,
                                    const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]);

/* ECDH with the cofactor h: the x of h times the key times the peer's point. That is SEC 1, Sect. 3.3.2, and the ECC CDH
 * of NIST SP 800-56A. The point may lie outside the subgroup, unless h times it is infinity. With h = 1 the two kinds are
 * the same. Otherwise their secrets differ, so both parties must use one kind. */
tauscope_status tauscope_ecdh_cofactor(const tauscope_device *device, const uint8_t *key, size_t key_length,
                                       const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]);

/* Signs a digest of any length. The nonce must be secret, uniform in 1 ... n - 1, and never used again, or signatures give
 * the key away. So they do on a core whose time depends on its scalar, which here is the nonce: see the README. */
tauscope_status tauscope_ecdsa_sign(const tauscope_device *device, const uint8_t *key, size_t key_length,
                                    const uint8_t *nonce, size_t nonce_length, const uint8_t *digest,
                                    size_t digest_length, uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]);

/* The signature holds only if this returns TAUSCOPE_OK. */
tauscope_status tauscope_ecdsa_verify(const tauscope_device *device, const uint8_t *public_key, size_t length,
                                      const uint8_t *digest, size_t digest_length,
                                      const uint8_t signature[TAUSCOPE_SIGNATURE_BYTES]);

/* These three are the _sized calls for a scalar of exactly TAUSCOPE_BYTES bytes. On K-233 and K-409, a key from OpenSSL is
 * a byte shorter, and would be misread. */

tauscope_status tauscope_multiply(const tauscope_device *device, const uint8_t scalar[TAUSCOPE_BYTES],
                                  const uint8_t *point, size_t length, uint8_t product[TAUSCOPE_POINT_BYTES]);

tauscope_status tauscope_public_key(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                                    uint8_t point[TAUSCOPE_POINT_BYTES]);

/* Without the cofactor. */
tauscope_status tauscope_ecdh(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                              const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]);

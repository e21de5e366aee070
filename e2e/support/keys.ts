// Keys for tests: fresh ones from Node's OpenSSL, and some that Node cannot make.

import { createECDH, createPrivateKey, generateKeyPairSync, type KeyPairKeyObjectResult } from 'node:crypto';

/** A pair in every form that can be read. JWK has few curves, so it is left to the caller. */
export function formsOf({ privateKey, publicKey }: KeyPairKeyObjectResult) {
  return {
    privateKey,
    publicKey,
    pkcs8: String(privateKey.export({ type: 'pkcs8', format: 'pem' })),
    pkcs8Der: privateKey.export({ type: 'pkcs8', format: 'der' }),
    spki: String(publicKey.export({ type: 'spki', format: 'pem' })),
    spkiDer: publicKey.export({ type: 'spki', format: 'der' }),
  };
}

export function keys(namedCurve: string, paramEncoding: 'named' | 'explicit' = 'named') {
  const pair = generateKeyPairSync('ec', { namedCurve, paramEncoding });
  return {
    ...formsOf(pair),
    sec1: String(pair.privateKey.export({ type: 'sec1', format: 'pem' })),
    sec1Der: pair.privateKey.export({ type: 'sec1', format: 'der' }),
  };
}

/** A private key in hex of the length that OpenSSL writes, its public point, and both as a file in PEM. */
export function keyPair(sec: string, scalar: bigint) {
  // The key in SEC 1's structure has a fixed place and length, so it can take that of a random one.
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: sec });
  const der = privateKey.export({ type: 'sec1', format: 'der' });
  const lengthAt = der.indexOf(Buffer.from([2, 1, 1, 4])) + 4;
  const key = scalar.toString(16).padStart(2 * der[lengthAt], '0');
  const party = createECDH(sec);
  party.setPrivateKey(key, 'hex');
  const point = party.getPublicKey('hex');
  der.write(key, lengthAt + 1, 'hex');
  der.write(point, der.length - point.length / 2, 'hex');
  const file = createPrivateKey({ key: der, type: 'sec1', format: 'der' }).export({
    type: 'sec1',
    format: 'pem',
  });
  return { key, point, file };
}

// The next three were made by `openssl req -x509`, `openssl req` and `openssl pkcs12 -export` from one key on K-163.
export const CERTIFICATE = `-----BEGIN CERTIFICATE-----
MIIBSTCCAQagAwIBAgIUZjt8WAaBGWkVS9dJ0cvsAhI1IzAwCgYIKoZIzj0EAwIw
EjEQMA4GA1UEAwwHZXhhbXBsZTAeFw0yNjEyMjkwNDE1NTNaFw0yNjEyMzAwNDE1
NTNaMBIxEDAOBgNVBAMMB2V4YW1wbGUwQDAQBgcqhkjOPQIBBgUrgQQAAQMsAAQE
O4KH1Slqh/OduTK3b459/NCSDAQA4m5RCKh39uaCnmqDu5F150ZYpKejUzBRMB0G
A1UdDgQWBBTLMlqQVqFJWg6iA/meXJcxvIlv4zAfBgNVHSMEGDAWgBTLMlqQVqFJ
Wg6iA/meXJcxvIlv4zAPBgNVHRMBAf8EBTADAQH/MAoGCCqGSM49BAMCAzEAMC4C
FQKnPkKnadaOupUw1UvDYBYQLBXL2QIVArGm8aAKjyIiZhBYEsnFO4gSklSB
-----END CERTIFICATE-----
`;

export const REQUEST = `-----BEGIN CERTIFICATE REQUEST-----
MIGcMFsCAQAwEjEQMA4GA1UEAwwHZXhhbXBsZTBAMBAGByqGSM49AgEGBSuBBAAB
AywABAQ7gofVKWqH8525Mrdvjn380JIMBADiblEIqHf25oKeaoO7kXXnRlikp6AA
MAoGCCqGSM49BAMCAzEAMC4CFQDkRY2P5AGt4TbaZv1Wf2IvRzG9hQIVAZSrh20h
Y48Tg/Rhyeu0I4SWSro+
-----END CERTIFICATE REQUEST-----
`;

export const ARCHIVE = Buffer.from(
  `
MIIBVgIBAzCCAQwGCSqGSIb3DQEHAaCB/gSB+zCB+DCB9QYJKoZIhvcNAQcBoIHnBIHkMIHhMIHeBgsqhkiG9w0BDAoBAqCBzjCB
yzBXBgkqhkiG9w0BBQ0wSjApBgkqhkiG9w0BBQwwHAQIlsphyQlLgqACAggAMAwGCCqGSIb3DQIJBQAwHQYJYIZIAWUDBAEqBBDb
DBPfCp4szxWPRY0Kw009BHBQQ9D0iAw3LUF7Z7e2d5Y7V1/0BnwsmDq7yqQGLH/MwJD0myfRvc5vt9S2VdHSgYJ566mMzfOlf3cb
Ub5hOE+d/LSYIp1vQ1pph1zMlm1qNhVa1aKhMxACpygfqxtq8xxY2LWV9ervBKLQyIL2S69ZMEEwMTANBglghkgBZQMEAgEFAAQg
3/IcyqgzH/BWV4pbUbr4VcJ6FF1YlYs9gjnyrASXtdwECA8FIZXPz8KMAgIIAA==`,
  'base64',
);

/** By `ssh-keygen -t ecdsa`. */
export const OPENSSH_PUBLIC =
  'ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBLNLV3Ib8vT3Gmyl1iRSPDnA8p0Q8m35wDuinNlKj8PPfQlcPnFN56SjrcWSptbJhSf2nugrPohVvspR3b/hXGc= example';

/* Keys, points and secrets are little-endian strings of TAUSCOPE_BYTES bytes, as in RFC 7748. A point is its u alone, and
 * any string is a key: the driver clamps it. These calls leave no key in the device. Unless they return TAUSCOPE_OK, their
 * output is all zeros. */

#define TAUSCOPE_POINT_BYTES TAUSCOPE_BYTES

/* The key times the curve's base point. */
tauscope_status tauscope_public_key(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                                    uint8_t point[TAUSCOPE_BYTES]);

/* X25519 on Curve25519, and X448 on Curve448. A secret of all zeros, which a point of small order gives, is refused with
 * TAUSCOPE_INFINITY. */
tauscope_status tauscope_ecdh(const tauscope_device *device, const uint8_t key[TAUSCOPE_BYTES],
                              const uint8_t *peer, size_t length, uint8_t secret[TAUSCOPE_BYTES]);

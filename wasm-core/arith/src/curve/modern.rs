//! The further curves that are in use today: from FIPS 186-4, SEC 2, RFC 5639 and RFC 7748, with a toy of the last kind.

use super::spec::{CurveSpec, FieldSpec};

/// The named prime curves beyond [`super::PRIME_CURVES`].
pub const MODERN_CURVES: &[CurveSpec] = &[
    CurveSpec {
        name: "P-384",
        sec: Some("secp384r1"),
        field: FieldSpec::Prime(
            "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff",
        ),
        a: "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000fffffffc",
        b: "b3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef",
        x: "aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7",
        y: "3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f",
        order: "ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973",
    },
    CurveSpec {
        name: "P-521",
        sec: Some("secp521r1"),
        field: FieldSpec::Prime(
            "1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff",
        ),
        a: "1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc",
        b: "51953eb9618e1c9a1f929a21a0b68540eea2da725b99b315f3b8b489918ef109e156193951ec7e937b1652c0bd3bb1bf073573df883d2c34f1ef451fd46b503f00",
        x: "c6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3dbaa14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66",
        y: "11839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e662c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650",
        order: "1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409",
    },
    CurveSpec {
        name: "secp256k1",
        sec: Some("secp256k1"),
        field: FieldSpec::Prime("fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f"),
        a: "0",
        b: "7",
        x: "79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798",
        y: "483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8",
        order: "fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141",
    },
    CurveSpec {
        name: "brainpoolP256r1",
        sec: Some("brainpoolP256r1"),
        field: FieldSpec::Prime("a9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377"),
        a: "7d5a0975fc2c3057eef67530417affe7fb8055c126dc5c6ce94a4b44f330b5d9",
        b: "26dc5c6ce94a4b44f330b5d9bbd77cbf958416295cf7e1ce6bccdc18ff8c07b6",
        x: "8bd2aeb9cb7e57cb2c4b482ffc81b7afb9de27e1e3bd23c23a4453bd9ace3262",
        y: "547ef835c3dac4fd97f8461a14611dc9c27745132ded8e545c1d54c72f046997",
        order: "a9fb57dba1eea9bc3e660a909d838d718c397aa3b561a6f7901e0e82974856a7",
    },
    CurveSpec {
        name: "Curve25519",
        sec: Some("X25519"),
        field: FieldSpec::Montgomery {
            p: "7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed",
            cofactor: 8,
        },
        a: "76d06",
        b: "1",
        x: "9",
        y: "0",
        order: "1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed",
    },
    CurveSpec {
        name: "Curve448",
        sec: Some("X448"),
        field: FieldSpec::Montgomery {
            p: "fffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff",
            cofactor: 4,
        },
        a: "262a6",
        b: "1",
        x: "5",
        y: "0",
        order: "3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3",
    },
    CurveSpec {
        name: "M-8",
        sec: None,
        field: FieldSpec::Montgomery { p: "fb", cofactor: 4 },
        a: "26",
        b: "1",
        x: "7",
        y: "0",
        order: "43",
    },
];

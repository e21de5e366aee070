//! The named curves: NIST's ten binary and three prime curves (FIPS 186-4, Appendix D) and toys small enough to count.

use tauscope_base::{Problem, Result};

use super::further::FURTHER_CURVES;
use super::modern::MODERN_CURVES;
use super::spec::{CurveSpec, FieldSpec};

/// Every named curve. If it is inlined, LLVM unrolls the search for a name, and takes minutes over that.
#[inline(never)]
pub fn named_curves() -> impl Iterator<Item = &'static CurveSpec> {
    CURVES.iter().chain(PRIME_CURVES).chain(MODERN_CURVES)
}

/// Every curve that has a name: those, and the further ones of SEC 2.
#[inline(never)]
pub fn listed_curves() -> impl Iterator<Item = &'static CurveSpec> {
    named_curves().chain(FURTHER_CURVES)
}

/// Finds a curve by any of its names, in any letter case, with or without the hyphen.
pub fn find_curve(name: &str) -> Result<&'static CurveSpec> {
    let key = |text: &str| text.replace(['-', '−', '–', '_', ' '], "").trim().to_ascii_lowercase();
    // OpenSSL knows two of them by their names in ANSI X9.62.
    let wanted = key(name).replace("prime192v1", "p192").replace("prime256v1", "p256");
    listed_curves()
        .find(|spec| key(spec.name) == wanted || spec.sec.is_some_and(|sec| key(sec) == wanted))
        .ok_or_else(|| {
            let names: Vec<&str> = listed_curves().map(|spec| spec.name).collect();
            let cause = format!("{} is not one of the curves.", Problem::quote(name));
            Problem::new("curve", cause, format!("Choose one of {}.", names.join(", ")))
        })
}

/// The named binary curves.
pub const CURVES: &[CurveSpec] = &[
    CurveSpec {
        name: "K-163",
        sec: Some("sect163k1"),
        field: FieldSpec::Binary {
            exponents: &[163, 7, 6, 3, 0],
            basis_type: 4,
            beta: "715169c109c612e390d347c748342bcd3b02a0bef",
        },
        a: "1",
        b: "1",
        x: "2fe13c0537bbc11acaa07d793de4e6d5e5c94eee8",
        y: "289070fb05d38ff58321f2e800536d538ccdaa3d9",
        order: "4000000000000000000020108a2e0cc0d99f8a5ef",
    },
    CurveSpec {
        name: "K-233",
        sec: Some("sect233k1"),
        field: FieldSpec::Binary {
            exponents: &[233, 74, 0],
            basis_type: 2,
            beta: "1499e398ac5d79e368559b35ca49bb7305da6c0390bcf9e2300253203c9",
        },
        a: "0",
        b: "1",
        x: "17232ba853a7e731af129f22ff4149563a419c26bf50a4c9d6eefad6126",
        y: "1db537dece819b7f70f555a67c427a8cd9bf18aeb9b56e0c11056fae6a3",
        order: "8000000000000000000000000000069d5bb915bcd46efb1ad5f173abdf",
    },
    CurveSpec {
        name: "K-283",
        sec: Some("sect283k1"),
        field: FieldSpec::Binary {
            exponents: &[283, 12, 7, 5, 0],
            basis_type: 6,
            beta: "31e0ed791c3282dc5624a720818049d053e8c7ab8663792bc1d792eba9867fc7b317a99",
        },
        a: "0",
        b: "1",
        x: "503213f78ca44883f1a3b8162f188e553cd265f23c1567a16876913b0c2ac2458492836",
        y: "1ccda380f1c9e318d90f95d07e5426fe87e45c0e8184698e45962364e34116177dd2259",
        order: "1ffffffffffffffffffffffffffffffffffe9ae2ed07577265dff7f94451e061e163c61",
    },
    CurveSpec {
        name: "K-409",
        sec: Some("sect409k1"),
        field: FieldSpec::Binary {
            exponents: &[409, 87, 0],
            basis_type: 4,
            beta: "dfa06be206aa97b7a41fffb9b0c55f8f048062fbe8381b4248adf92912ccc8e3f91a24e1\
            cfb3950532b988971c23042e85708d",
        },
        a: "0",
        b: "1",
        x: "60f05f658f49c1ad3ab1890f7184210efd0987e307c84c27accfb8f9f67cc2c460189eb5\
            aaaa62ee222eb1b35540cfe9023746",
        y: "1e369050b7c4e42acba1dacbf04299c3460782f918ea427e6325165e9ea10e3da5f6c42e\
            9c55215aa9ca27a5863ec48d8e0286b",
        order: "7ffffffffffffffffffffffffffffffffffffffffffffffffffe5f83b2d4ea20400ec455\
            7d5ed3e3e7ca5b4b5c83b8e01e5fcf",
    },
    CurveSpec {
        name: "K-571",
        sec: Some("sect571k1"),
        field: FieldSpec::Binary {
            exponents: &[571, 10, 5, 2, 0],
            basis_type: 10,
            beta: "452186bbf5840a0bcf8c9f02a54efa04e813b43c3d4149606c4d27b487bf107393c8907f\
            79d9778beb35ee87467d3288274caebda6ce05aeb4ca5cf3c3044bd4372232f2c1a27c4",
        },
        a: "0",
        b: "1",
        x: "26eb7a859923fbc82189631f8103fe4ac9ca2970012d5d46024804801841ca4437095849\
            3b205e647da304db4ceb08cbbd1ba39494776fb988b47174dca88c7e2945283a01c8972",
        y: "349dc807f4fbf374f4aeade3bca95314dd58cec9f307a54ffc61efc006d8a2c9d4979c0a\
            c44aea74fbebbb9f772aedcb620b01a7ba7af1b320430c8591984f601cd4c143ef1c7a3",
        order: "200000000000000000000000000000000000000000000000000000000000000000000001\
            31850e1f19a63e4b391a8db917f4138b630d84be5d639381e91deb45cfe778f637c1001",
    },
    CurveSpec {
        name: "B-163",
        sec: Some("sect163r2"),
        field: FieldSpec::Binary {
            exponents: &[163, 7, 6, 3, 0],
            basis_type: 4,
            beta: "715169c109c612e390d347c748342bcd3b02a0bef",
        },
        a: "1",
        b: "20a601907b8c953ca1481eb10512f78744a3205fd",
        x: "3f0eba16286a2d57ea0991168d4994637e8343e36",
        y: "d51fbc6c71a0094fa2cdd545b11c5c0c797324f1",
        order: "40000000000000000000292fe77e70c12a4234c33",
    },
    CurveSpec {
        name: "B-233",
        sec: Some("sect233r1"),
        field: FieldSpec::Binary {
            exponents: &[233, 74, 0],
            basis_type: 2,
            beta: "1499e398ac5d79e368559b35ca49bb7305da6c0390bcf9e2300253203c9",
        },
        a: "1",
        b: "66647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90ad",
        x: "fac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558b",
        y: "1006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052",
        order: "1000000000000000000000000000013e974e72f8a6922031d2603cfe0d7",
    },
    CurveSpec {
        name: "B-283",
        sec: Some("sect283r1"),
        field: FieldSpec::Binary {
            exponents: &[283, 12, 7, 5, 0],
            basis_type: 6,
            beta: "31e0ed791c3282dc5624a720818049d053e8c7ab8663792bc1d792eba9867fc7b317a99",
        },
        a: "1",
        b: "27b680ac8b8596da5a4af8a19a0303fca97fd7645309fa2a581485af6263e313b79a2f5",
        x: "5f939258db7dd90e1934f8c70b0dfec2eed25b8557eac9c80e2e198f8cdbecd86b12053",
        y: "3676854fe24141cb98fe6d4b20d02b4516ff702350eddb0826779c813f0df45be8112f4",
        order: "3ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307",
    },
    CurveSpec {
        name: "B-409",
        sec: Some("sect409r1"),
        field: FieldSpec::Binary {
            exponents: &[409, 87, 0],
            basis_type: 4,
            beta: "dfa06be206aa97b7a41fffb9b0c55f8f048062fbe8381b4248adf92912ccc8e3f91a24e1\
            cfb3950532b988971c23042e85708d",
        },
        a: "1",
        b: "21a5c2c8ee9feb5c4b9a753b7b476b7fd6422ef1f3dd674761fa99d6ac27c8a9a197b272\
            822f6cd57a55aa4f50ae317b13545f",
        x: "15d4860d088ddb3496b0c6064756260441cde4af1771d4db01ffe5b34e59703dc255a868\
            a1180515603aeab60794e54bb7996a7",
        y: "61b1cfab6be5f32bbfa78324ed106a7636b9c5a7bd198d0158aa4f5488d08f38514f1fdf\
            4b4f40d2181b3681c364ba0273c706",
        order: "10000000000000000000000000000000000000000000000000001e2aad6a612f33307be5\
            fa47c3c9e052f838164cd37d9a21173",
    },
    CurveSpec {
        name: "B-571",
        sec: Some("sect571r1"),
        field: FieldSpec::Binary {
            exponents: &[571, 10, 5, 2, 0],
            basis_type: 10,
            beta: "452186bbf5840a0bcf8c9f02a54efa04e813b43c3d4149606c4d27b487bf107393c8907f\
            79d9778beb35ee87467d3288274caebda6ce05aeb4ca5cf3c3044bd4372232f2c1a27c4",
        },
        a: "1",
        b: "2f40e7e2221f295de297117b7f3d62f5c6a97ffcb8ceff1cd6ba8ce4a9a18ad84ffabbd8\
            efa59332be7ad6756a66e294afd185a78ff12aa520e4de739baca0c7ffeff7f2955727a",
        x: "303001d34b856296c16c0d40d3cd7750a93d1d2955fa80aa5f40fc8db7b2abdbde53950f\
            4c0d293cdd711a35b67fb1499ae60038614f1394abfa3b4c850d927e1e7769c8eec2d19",
        y: "37bf27342da639b6dccfffeb73d69d78c6c27a6009cbbca1980f8533921e8a684423e43b\
            ab08a576291af8f461bb2a8b3531d2f0485c19b16e2f1516e23dd3c1a4827af1b8ac15b",
        order: "3ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe\
            661ce18ff55987308059b186823851ec7dd9ca1161de93d5174d66e8382e9bb2fe84e47",
    },
    CurveSpec {
        name: "K-5",
        sec: None,
        field: FieldSpec::Binary { exponents: &[5, 2, 0], basis_type: 2, beta: "3" },
        a: "1",
        b: "1",
        x: "a",
        y: "12",
        order: "b",
    },
    CurveSpec {
        name: "K-7",
        sec: None,
        field: FieldSpec::Binary { exponents: &[7, 1, 0], basis_type: 4, beta: "d" },
        a: "1",
        b: "1",
        x: "65",
        y: "59",
        order: "47",
    },
    CurveSpec {
        name: "K-11",
        sec: None,
        field: FieldSpec::Binary { exponents: &[11, 2, 0], basis_type: 2, beta: "2aa" },
        a: "1",
        b: "1",
        x: "742",
        y: "710",
        order: "3df",
    },
    CurveSpec {
        name: "K-13",
        sec: None,
        field: FieldSpec::Binary { exponents: &[13, 4, 3, 1, 0], basis_type: 4, beta: "4d3" },
        a: "0",
        b: "1",
        x: "12b9",
        y: "1bc4",
        order: "7d3",
    },
    CurveSpec {
        name: "K-17",
        sec: None,
        field: FieldSpec::Binary { exponents: &[17, 3, 0], basis_type: 6, beta: "21f3" },
        a: "1",
        b: "1",
        x: "aaad",
        y: "5b2b",
        order: "10033",
    },
    CurveSpec {
        name: "B-7",
        sec: None,
        field: FieldSpec::Binary { exponents: &[7, 1, 0], basis_type: 4, beta: "d" },
        a: "1",
        b: "3",
        x: "3",
        y: "54",
        order: "47",
    },
    CurveSpec {
        name: "B-11",
        sec: None,
        field: FieldSpec::Binary { exponents: &[11, 2, 0], basis_type: 2, beta: "2aa" },
        a: "1",
        b: "16",
        x: "3",
        y: "4",
        order: "3f1",
    },
];

/// The named prime curves. Each has a = −3 and a prime number of points.
pub const PRIME_CURVES: &[CurveSpec] = &[
    CurveSpec {
        name: "P-192",
        sec: Some("secp192r1"),
        field: FieldSpec::Prime("fffffffffffffffffffffffffffffffeffffffffffffffff"),
        a: "fffffffffffffffffffffffffffffffefffffffffffffffc",
        b: "64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1",
        x: "188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012",
        y: "07192b95ffc8da78631011ed6b24cdd573f977a11e794811",
        order: "ffffffffffffffffffffffff99def836146bc9b1b4d22831",
    },
    CurveSpec {
        name: "P-224",
        sec: Some("secp224r1"),
        field: FieldSpec::Prime("ffffffffffffffffffffffffffffffff000000000000000000000001"),
        a: "fffffffffffffffffffffffffffffffefffffffffffffffffffffffe",
        b: "b4050a850c04b3abf54132565044b0b7d7bfd8ba270b39432355ffb4",
        x: "b70e0cbd6bb4bf7f321390b94a03c1d356c21122343280d6115c1d21",
        y: "bd376388b5f723fb4c22dfe6cd4375a05a07476444d5819985007e34",
        order: "ffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3d",
    },
    CurveSpec {
        name: "P-256",
        sec: Some("secp256r1"),
        field: FieldSpec::Prime("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff"),
        a: "ffffffff00000001000000000000000000000000fffffffffffffffffffffffc",
        b: "5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b",
        x: "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296",
        y: "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5",
        order: "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551",
    },
    CurveSpec {
        name: "P-8",
        sec: None,
        field: FieldSpec::Prime("f1"),
        a: "ee",
        b: "1",
        x: "1",
        y: "40",
        order: "e3",
    },
    CurveSpec {
        name: "P-16",
        sec: None,
        field: FieldSpec::Prime("fff1"),
        a: "ffee",
        b: "27",
        x: "3",
        y: "201f",
        order: "ffd9",
    },
];

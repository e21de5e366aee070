//! The C driver on curves of every kind, whether or not a design runs on them: the reference arithmetic plays the core.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tauscope_arith::{Bits, Curve, Field, Point, PrimeField, find_curve};
use tauscope_bundle::{Driver, Library};

// The driver's statuses.
const OK: usize = 0;
const BAD_ENCODING: usize = 3;
const NOT_ON_CURVE: usize = 4;
const INFINITY: usize = 6;
const BAD_NONCE: usize = 9;
const BAD_SIGNATURE: usize = 10;

/// A curve's driver, compiled with `mock_core.c`.
struct Mocked {
    curve: Curve,
    program: PathBuf,
}

impl Mocked {
    fn new(name: &str) -> Self {
        let here = Path::new(env!("CARGO_MANIFEST_DIR"));
        let read = |entry: std::io::Result<fs::DirEntry>| {
            let entry = entry.unwrap();
            let text = fs::read_to_string(entry.path()).unwrap();
            (format!("bundle/driver/{}", entry.file_name().display()), text)
        };
        let library =
            Library(fs::read_dir(here.join("../../hdl/bundle/driver")).unwrap().map(read).collect());
        let curve = Curve::new(find_curve(name).unwrap());
        let driver = Driver {
            curve: &curve,
            width: curve.degree(),
            in_normal_basis: false,
            random_width: 0,
            longest_run: 0,
            loader: None,
        };

        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(folder.join("driver")).unwrap();
        for file in driver.files(&library).unwrap() {
            fs::write(folder.join(file.path), file.text).unwrap();
        }
        let strict = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror"];
        let mut compiler = Command::new("cc");
        compiler.args(strict).args(["-Idriver", "-o", "mock_core", "driver/tauscope_driver.c"]);
        assert!(
            compiler.arg(here.join("tests/mock_core.c")).current_dir(&folder).status().unwrap().success()
        );
        Self { curve, program: folder.join("mock_core") }
    }

    /// The core's answer to a run. Its point must be one on which a core is defined.
    fn run(&self, words: &[&str]) -> String {
        let [k, x, y] = [0, 1, 2].map(|index| Bits::from_hex(words[index]).unwrap());
        let field = self.curve.field();
        assert!(field.contains(&x) && field.contains(&y) && self.curve.contains(&Point::Affine(x, y)));
        assert!(k.bit_length() <= self.curve.degree());
        let product = self.curve.multiply(&k, &Point::Affine(x, y));
        let status = if product == Point::Infinity { "00000006" } else { "00000002" };
        let (x, y) = product.coordinates();
        let bits = self.curve.degree().next_multiple_of(32);
        format!("{status} {} {}", x.hex(bits), y.hex(bits))
    }

    /// The status and the output of a command.
    fn call(&self, command: &[&str]) -> (usize, String) {
        let mut program = Command::new(&self.program);
        let mut child = program.args(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut outcome = None;
        for line in BufReader::new(child.stdout.take().unwrap()).lines() {
            let line = line.unwrap();
            let words: Vec<&str> = line.split(' ').collect();
            if words[0] == "run" {
                writeln!(child.stdin.as_ref().unwrap(), "{}", self.run(&words[1..])).unwrap();
            } else {
                outcome = Some((words[1].parse().unwrap(), words[2].to_owned()));
            }
        }
        assert!(child.wait().unwrap().success());
        outcome.unwrap()
    }

    fn string(&self, point: &Point) -> String {
        let (x, y) = point.coordinates();
        format!("04{}{}", self.curve.hex(&x), self.curve.hex(&y))
    }

    /// r and s for a digest's number e, if neither is 0.
    fn signature(&self, key: &Bits, nonce: &Bits, e: &Bits) -> Option<String> {
        let scalars = PrimeField::new(self.curve.order);
        let (x, _) = self.curve.multiply(nonce, &self.curve.generator).coordinates();
        let r = scalars.residue(&x.to_integer());
        let sum = scalars.add(&scalars.residue(&e.to_integer()), &scalars.multiply(&r, key));
        let s = scalars.divide(&sum, nonce);
        let bits = self.curve.order.bit_length().next_multiple_of(8);
        (!r.is_zero() && !s.is_zero()).then(|| r.hex(bits) + &s.hex(bits))
    }
}

#[test]
fn ecdh_and_ecdsa_agree_with_the_reference_for_any_prime_and_any_a() {
    for name in ["P-16", "P-384", "P-521", "secp256k1", "brainpoolP256r1", "K-409"] {
        let mocked = Mocked::new(name);
        let curve = &mocked.curve;
        let key = curve.order >> 1;
        let nonce = (curve.order >> 2) ^ Bits::ONE;
        let public = curve.multiply(&key, &curve.generator);
        assert_eq!(mocked.call(&["public", &curve.hex(&key)]), (OK, mocked.string(&public)), "{name}");

        let (x, _) = public.coordinates();
        let (secret, _) = curve.multiply(&nonce, &public).coordinates();
        let compressed = format!("03{}", curve.hex(&x));
        assert_eq!(
            mocked.call(&["ecdh", &curve.hex(&nonce), &compressed]),
            (OK, curve.hex(&secret)),
            "{name}"
        );
        let stray = (2..99).map(Bits::from).find(|x| curve.decompress(x, false).is_none()).unwrap();
        let stray = format!("02{}", curve.hex(&stray));
        assert_eq!(mocked.call(&["ecdh", &curve.hex(&nonce), &stray]).0, NOT_ON_CURVE, "{name}");

        // This digest is longer than n on some of the curves, and shorter on P-521.
        let digest = "ff".repeat(64);
        let e = Bits::ones(curve.order.bit_length().min(512));
        let signature = mocked.signature(&key, &nonce, &e).unwrap();
        let signed = mocked.call(&["sign", &curve.hex(&key), &curve.hex(&nonce), &digest]);
        assert_eq!(signed, (OK, signature.clone()), "{name}");
        assert_eq!(mocked.call(&["verify", &mocked.string(&public), &digest, &signature]).0, OK, "{name}");
        assert_eq!(
            mocked.call(&["verify", &mocked.string(&public), "01", &signature]).0,
            BAD_SIGNATURE,
            "{name}"
        );
    }
}

/// Among them are e = 0, r = 0, s = 0, and a verification whose two terms are equal or opposite.
#[test]
fn on_toys_ecdsa_meets_its_exceptional_cases() {
    for (name, with_r_zero) in [("P-8", 4), ("K-7", 0)] {
        let mocked = Mocked::new(name);
        let curve = &mocked.curve;
        let scalars = PrimeField::new(curve.order);
        let key = Bits::from(5);
        let public = mocked.string(&curve.multiply(&key, &curve.generator));
        // A digest counts from its first bit.
        let digest = |e: &Bits| (*e << (8 - curve.order.bit_length())).hex(8);
        let r_of = |nonce: &Bits| {
            scalars.residue(&curve.multiply(nonce, &curve.generator).coordinates().0.to_integer())
        };
        let nonces = (1..256).map(Bits::from).filter(|nonce| scalars.contains(nonce));
        let (unusable, usable): (Vec<Bits>, Vec<Bits>) = nonces.partition(|nonce| r_of(nonce).is_zero());
        assert_eq!(unusable.len(), with_r_zero, "{name}");

        for nonce in unusable.iter().chain(&usable[..8]) {
            let twin = scalars.multiply(&r_of(nonce), &key);
            for e in [Bits::ZERO, twin, scalars.negate(&twin)] {
                let signed = mocked.call(&["sign", &curve.hex(&key), &curve.hex(nonce), &digest(&e)]);
                let verdict = |signature: &str| mocked.call(&["verify", &public, &digest(&e), signature]).0;
                if let Some(signature) = mocked.signature(&key, nonce, &e) {
                    assert_eq!((signed, verdict(&signature)), ((OK, signature), OK), "{name}");
                } else {
                    assert_eq!(signed, (BAD_NONCE, "0000".into()), "{name}");
                    assert_eq!(verdict(&format!("{}01", r_of(nonce).hex(8))), BAD_SIGNATURE, "{name}");
                }
            }
        }
    }
}

/// A little-endian string.
fn reversed(curve: &Curve, number: &Bits) -> String {
    let hex = curve.hex(number);
    (0..hex.len() / 2).rev().map(|index| &hex[2 * index..][..2]).collect()
}

/// The strings are a key, a u and their result from RFC 7748, Sect. 5.2.
fn check_x_only(name: &str, [key, u, result]: [&str; 3]) {
    let mocked = Mocked::new(name);
    let curve = &mocked.curve;
    let ecdh = |u: &Bits| mocked.call(&["ecdh", key, &reversed(curve, u)]);
    assert_eq!(mocked.call(&["ecdh", key, u]), (OK, result.into()));

    let (base, _) = curve.generator.coordinates();
    let public = mocked.call(&["public", key]);
    let beyond_p = Bits::from_natural(&(curve.modulus().to_natural() + base.to_natural())).unwrap();
    assert_eq!([ecdh(&base), ecdh(&beyond_p)], [public.clone(), public]);

    let zeros = curve.hex(&Bits::ZERO);
    for of_small_order in [Bits::ZERO, Bits::ONE, curve.modulus()] {
        assert_eq!(ecdh(&of_small_order), (INFINITY, zeros.clone()));
    }
    assert_eq!(mocked.call(&["ecdh", key, &u[2..]]), (BAD_ENCODING, zeros));
}

/// This u has its top bit set, which does not count.
#[test]
fn x25519_is_that_of_rfc_7748() {
    check_x_only(
        "Curve25519",
        [
            "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
            "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
            "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
        ],
    );
}

#[test]
fn x448_is_that_of_rfc_7748() {
    check_x_only(
        "Curve448",
        [
            "3d262fddf9ec8e88495266fea19a34d28882acef045104d0d1aae121700a779c984c24f8cdd78fbff44943eba368f54b29259a4f1c600ad3",
            "06fce640fa3487bfda5f6cf2d5263f8aad88334cbd07437f020f08f9814dc031ddbdc38c19c6da2583fa5429db94ada18aa7a7fb4ef8a086",
            "ce3e4ff95a60dc6697da1db1d85e6afbdf79b50a2412d7546d5f239fe14fbaadeb445fc66a01b0779d98223961111e21766282f73dd96b6f",
        ],
    );
}

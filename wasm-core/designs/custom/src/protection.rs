//! The countermeasures: their parameters, and how they share the bits of `random_i`.

use tauscope_arith::{Bits, Curve};
use tauscope_kit::{Choice, Config, Countermeasures, Parameter, Setting};

/// The most random bits in the factor of the coordinates, and in that of the order.
const MOST_BITS: usize = 128;
/// The bits of the shift register that makes the masks.
pub(crate) const SEED_BITS: usize = 32;

/// Which countermeasures a machine has. Each has its own part of `random_i`, in this order from bit 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Protection {
    /// Whether the ladder's coordinates start as random multiples.
    pub scales: bool,
    /// The bits of r in k + r·n; 0 for none.
    pub blinding: usize,
    /// Whether the ladder's two points change places at random.
    pub masks: bool,
    /// Whether the result is put into the curve's equation. That needs no randomness.
    pub checks_result: bool,
}

/// What `random_i` carries.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Randomness {
    /// The factor λ of the coordinates. It is odd and below 2^(m − 1), and so never 0 in the field.
    pub scale: Bits,
    /// The r of k + r·n.
    pub factor: Bits,
    pub seed: u32,
}

/// The bits of k + r·n if r has none.
pub(crate) fn unblinded_bits(curve: &Curve) -> usize {
    curve.degree().max(curve.order.bit_length())
}

/// The most bits of r that the scalar's register has room for.
fn most_blinding(curve: &Curve) -> usize {
    // On a curve without its n, there is nothing to add. A point of a Montgomery curve may lie on the twist, whose order is another.
    let has_order = !curve.order.is_zero() && !curve.is_x_only();
    if has_order { MOST_BITS.min(Bits::CAPACITY - unblinded_bits(curve)) } else { 0 }
}

impl Protection {
    pub fn read(config: &Config) -> Self {
        Self {
            scales: config.is("coordinates", "random"),
            blinding: config.integer("blinding"),
            masks: config.is("addresses", "masked"),
            checks_result: config.is("check-result", "true"),
        }
    }

    /// The random bits of λ, on a field of m bits.
    pub fn scale_bits(&self, m: usize) -> usize {
        if self.scales { m.saturating_sub(2).clamp(1, MOST_BITS) } else { 0 }
    }

    /// The bits of `random_i`.
    pub fn random_width(&self, m: usize) -> usize {
        self.scale_bits(m) + self.blinding + if self.masks { SEED_BITS } else { 0 }
    }

    pub fn split(&self, random: Bits, m: usize) -> Randomness {
        let scale_bits = self.scale_bits(m);
        let seed = (random >> (scale_bits + self.blinding)).truncate(SEED_BITS);
        Randomness {
            scale: random.truncate(scale_bits) << 1 | Bits::ONE,
            factor: (random >> scale_bits).truncate(self.blinding),
            seed: (0..SEED_BITS).map(|bit| u32::from(seed.bit(bit)) << bit).sum(),
        }
    }
}

/// `is_ladder` says whether that is the method which was given.
pub(crate) fn parameters(curve: &Curve, given: &Config, is_ladder: bool) -> Vec<Parameter> {
    const LADDER_ONLY: &str = "It is built for the ladder alone.";
    let is_asked = given.is("coordinates", "random")
        || given.is("addresses", "masked")
        || given.is("check-result", "true");
    let is_minor = !is_asked && given.peek("blinding").unwrap_or(0) == 0;

    let random = Choice::new("random", "Random")
        .refused(!is_ladder, LADDER_ONLY)
        .refused(curve.degree() < 3, "This field has too few elements to choose from.");
    let masked = Choice::new("masked", "Masked").refused(!is_ladder, LADDER_ONLY);
    let (most, reason) = match most_blinding(curve) {
        _ if !is_ladder => (0, LADDER_ONLY),
        0 if curve.is_x_only() => (0, "A point may lie on the twist, where n is not the order."),
        0 => (0, "Blinding adds a multiple of the order n, which this curve comes without."),
        most => (most, "The scalar's register has no room for more."),
    };
    let mut parameters = vec![
        Parameter::choice("coordinates", "Coordinates", vec![Choice::new("fixed", "Fixed"), random])
            .help("Random multiplies the ladder's X and Z by a random factor. The points stay the same, but nobody can predict their words."),
        Parameter::count("blinding", "Blinding bits", 0..=MOST_BITS, 0)
            .at_most(most, reason)
            .help("The ladder runs on k + r·n, with a random r of so many bits. That gives the same point, and takes a step more for each bit."),
        Parameter::choice("addresses", "Addresses", vec![Choice::new("plain", "Plain"), masked])
            .help("Masked lets the ladder's two points change places at random in each step, so that an address does not show the key's bit."),
    ];
    if !curve.is_x_only() {
        parameters.push(
            Parameter::switch("check-result", "Check kP")
                .help("Puts the result into the curve's equation, and raises error_o in place of a point that a fault has thrown off it."),
        );
    }
    parameters.into_iter().map(|parameter| parameter.minor(is_minor)).collect()
}

/// The parameters `given`, with the three countermeasures that need randomness.
pub(crate) fn everything(given: Config, blinding: usize) -> Config {
    given.with("coordinates", "random").with("blinding", blinding).with("addresses", "masked")
}

/// Each countermeasure alone, and then all together.
pub(crate) fn compared(curve: &Curve) -> Countermeasures {
    let mut none = Config::default().with("method", "ladder");
    none = none.with("coordinates", "fixed").with("blinding", 0).with("addresses", "plain");
    if !curve.is_x_only() {
        none = none.with("check-result", Setting::Flag(false));
    }
    let long = most_blinding(curve).min(curve.degree().div_ceil(2));
    let short = long / 4;

    let mut rows = vec![
        ("None".to_owned(), none.clone()),
        ("Random coordinates".into(), none.clone().with("coordinates", "random")),
    ];
    for bits in [short, long].into_iter().filter(|&bits| bits > 0) {
        let unit = if bits == 1 { "bit" } else { "bits" };
        rows.push((format!("Blinding, {bits} {unit}"), none.clone().with("blinding", bits)));
    }
    rows.push(("Masked addresses".into(), none.clone().with("addresses", "masked")));
    if !curve.is_x_only() {
        none = none.with("check-result", Setting::Flag(true));
        rows.push(("Checked result".into(), none.clone()));
    }
    rows.push(("All of them".into(), everything(none, long)));
    Countermeasures { addressing_unit: "sequencer", rows }
}

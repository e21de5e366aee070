//! The named values of a field, or of a controller's state.

/// Names for the values of a few bits. [`codes!`](crate::codes) makes them from an enum or from constants.
#[derive(Clone, Debug)]
pub struct Codes {
    pub(super) bits: usize,
    /// Each name in snake case, with its value.
    pub(super) named: Vec<(String, usize)>,
}

impl Codes {
    /// Codes of `bits` bits. A name may be in any of Rust's cases: `SquaredSum`, `SQUARED_SUM` or `squared_sum`.
    pub fn new(bits: usize, named: &[(impl AsRef<str>, usize)]) -> Self {
        let mut codes = Self { bits, named: Vec::new() };
        for (name, value) in named {
            let name = snake_case(name.as_ref());
            assert!(crate::verilog::bits_for(*value) <= bits, "the code {name} does not fit {bits} bits");
            codes.named.push((name, *value));
        }
        codes
    }

    /// Like `0 nothing, 1 add`.
    pub(super) fn legend(&self) -> String {
        let entries: Vec<String> = self.named.iter().map(|(name, value)| format!("{value} {name}")).collect();
        entries.join(", ")
    }
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    let mut after_lower_case = false;
    for character in name.chars() {
        if after_lower_case && character.is_ascii_uppercase() {
            snake.push('_');
        }
        snake.push(character.to_ascii_lowercase());
        after_lower_case = character.is_ascii_lowercase();
    }
    snake
}

/// States a set of codes once, for the model and for the Verilog.
///
/// It declares the enum, or the module of `usize` constants, that it is given. Beside the codes, that gets a constant
/// `BITS` and a function `codes()`, which a [`Layout`](crate::layout::Layout) or an
/// [`Encoding`](crate::layout::Encoding) takes. A module suits codes to which a unit's number is added.
///
/// ```
/// tauscope_kit::codes! {
///     #[derive(Clone, Copy)]
///     enum Operation in 2 bits {
///         Nothing = 0,
///         Add = 1,
///     }
/// }
/// tauscope_kit::codes! {
///     mod source in 3 bits {
///         SUM = 0,
///         /// Plus the multiplier's number.
///         PRODUCT = 4,
///     }
/// }
/// assert_eq!(Operation::BITS + source::BITS, 5);
/// ```
#[macro_export]
macro_rules! codes {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident in $bits:literal bits {
            $($(#[$code_attribute:meta])* $code:ident = $value:expr,)+
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $name {
            $($(#[$code_attribute])* $code = $value,)+
        }

        impl $name {
            /// The width of a code.
            pub const BITS: usize = $bits;
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$code),+];

            /// Every code by its name.
            pub fn codes() -> $crate::layout::Codes {
                $crate::layout::Codes::new(Self::BITS, &[$((stringify!($code), Self::$code as usize)),+])
            }
        }
    };
    (
        $(#[$attribute:meta])*
        $visibility:vis mod $name:ident in $bits:literal bits {
            $($(#[$code_attribute:meta])* $code:ident = $value:expr,)+
        }
    ) => {
        $(#[$attribute])*
        $visibility mod $name {
            $($(#[$code_attribute])* pub const $code: usize = $value;)+

            /// The width of a code.
            pub const BITS: usize = $bits;

            /// Every code by its name.
            pub fn codes() -> $crate::layout::Codes {
                $crate::layout::Codes::new(BITS, &[$((stringify!($code), $code)),+])
            }
        }
    };
}

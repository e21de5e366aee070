//! The programs that ship with the processor.

use std::sync::OnceLock;

/// An algorithm for kP, as a program.
pub(crate) struct Method {
    /// Its value of the parameter `method`.
    pub name: &'static str,
    /// The word on its button.
    pub label: &'static str,
    /// The titles of its plain and of its balanced program.
    titles: [&'static str; 2],
    plain: &'static str,
    balanced: OnceLock<String>,
}

/// The paper's comes first.
pub(crate) static METHODS: [Method; 4] = [
    Method::new(
        "double-and-add",
        "Left",
        ["Table IV", "Balanced"],
        include_str!("program/programs/plain.txt"),
    ),
    Method::new(
        "right-to-left",
        "Right",
        ["Right to left", "Right to left, balanced"],
        include_str!("program/programs/right_to_left.txt"),
    ),
    Method::new("naf", "NAF", ["NAF", "NAF, balanced"], include_str!("program/programs/naf.txt")),
    Method::new(
        "ladder",
        "Ladder",
        ["Ladder", "Ladder, balanced"],
        include_str!("program/programs/ladder.txt"),
    ),
];

impl Method {
    const fn new(
        name: &'static str,
        label: &'static str,
        titles: [&'static str; 2],
        plain: &'static str,
    ) -> Self {
        Self { name, label, titles, plain, balanced: OnceLock::new() }
    }

    pub fn is_the_papers(&self) -> bool {
        self.name == METHODS[0].name
    }

    /// Its program. The balanced one has XPA, XPS and XPD for WPA, WPS and WPD.
    pub fn text(&'static self, balanced: bool) -> &'static str {
        match balanced {
            false => self.plain,
            true if self.is_the_papers() => include_str!("program/programs/balanced.txt"),
            true => self.balanced.get_or_init(|| self.plain.replace(" WP", " XP")),
        }
    }

    /// Its programs with their titles, the `balanced` or the plain one first.
    pub fn programs(&'static self, balanced: bool) -> Vec<(&'static str, &'static str)> {
        let titled = |balanced: bool| (self.titles[usize::from(balanced)], self.text(balanced));
        let mut programs = vec![titled(balanced), titled(!balanced)];
        if self.is_the_papers() {
            programs.push(("Table IV in hex", include_str!("program/programs/words.txt")));
        }
        programs
    }
}

//! A schedule as a TikZ picture: a row for each unit, and a bar for each operation.

use crate::{Class, Placed, Task};

/// The width of the picture's time axis, in centimetres. It fits the text of an article.
const WIDTH: f64 = 11.0;
/// A bar narrower than this, in centimetres, has its name above it and turned.
const NARROW: f64 = 0.45;
/// The most numbers along the axis.
const TICK_LIMIT: usize = 12;

/// An id as text that pdflatex takes. Ids may have any letter, and it knows few beyond ASCII.
fn escaped(id: &str) -> String {
    let escape = |letter: char| match letter {
        '_' => "\\_".into(),
        'a'..='z' | 'A'..='Z' | '0'..='9' | '.' | '\'' | '?' | ' ' | '-' => letter.to_string(),
        _ => format!("U+{:04X}", u32::from(letter)),
    };
    id.chars().map(escape).collect()
}

fn colour(class: Class) -> &'static str {
    match class {
        Class::Multiplier | Class::Divider => "blue",
        Class::Adder => "orange",
        Class::Squarer => "teal",
        Class::Input | Class::Output => "gray",
    }
}

/// The first of 1, 2, 5, 10, 20 … that leaves few enough ticks.
fn tick_step(span: usize) -> usize {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps.find(|step| span / step <= TICK_LIMIT).unwrap_or(span)
}

impl Task {
    fn tikz_bar(&self, placed: &Placed, row: usize, cycle_width: f64) -> String {
        let busy = self.resources.timing(&self.graph, placed.operation).busy;
        let colour = colour(self.resources.units[placed.unit].class);
        let name = escaped(&self.graph.operations[placed.operation].id);
        let is_narrow = busy as f64 * cycle_width < NARROW;
        let label = if is_narrow {
            "[midway, yshift=1.5mm, rotate=90, anchor=west, inner sep=1pt]"
        } else {
            "[midway]"
        };
        let start = placed.cycle;
        format!(
            "  \\filldraw[fill={colour}!25] ({start}, {row}) rectangle ++({busy}, -0.3) node{label} {{{name}}};"
        )
    }

    /// A schedule as a document of its own, from which the picture can also be copied.
    pub fn tikz(&self, places: &[Placed]) -> String {
        let span = self.span(places);
        let cycle_width = (WIDTH / span as f64).min(1.0);
        let is_used = |&unit: &usize| places.iter().any(|placed| placed.unit == unit);
        let units: Vec<usize> = (0..self.resources.units.len()).filter(is_used).collect();
        let bottom = units.len();

        let mut lines = vec![
            "\\documentclass[tikz, border=2mm]{standalone}".into(),
            "\\begin{document}".into(),
            format!("\\begin{{tikzpicture}}[x={cycle_width:.5}cm, y=-1.1cm, font=\\tiny, line width=0.2pt]"),
        ];
        for (row, &unit) in (1..).zip(&units) {
            let name = escaped(&self.resources.units[unit].name);
            lines.push(format!("  \\node[left, font=\\scriptsize] at (0, {row}-0.15) {{{name}}};"));
            let own = places.iter().filter(|placed| placed.unit == unit);
            lines.extend(own.map(|placed| self.tikz_bar(placed, row, cycle_width)));
        }
        lines.push(format!("  \\draw (0, {bottom}.2) -- ({span}, {bottom}.2) node[right] {{cycle}};"));
        for tick in (0..=span).step_by(tick_step(span)) {
            lines.push(format!("  \\draw ({tick}, {bottom}.2) -- ++(0, 0.05) node[below] {{{tick}}};"));
        }
        let length = self.length(places);
        if length < span {
            lines.push(format!(
                "  \\draw[dashed] ({length}, {bottom}.2) -- ({length}, 0.1) node[above] {{next iteration}};"
            ));
        }
        lines.extend(["\\end{tikzpicture}".into(), "\\end{document}\n".into()]);
        lines.join("\n")
    }
}

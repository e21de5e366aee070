//! A dependency graph for Graphviz.

use crate::{Class, Dependency, Edge, Task};

/// A string in the DOT language.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

impl Task {
    fn dot_node(&self, index: usize) -> String {
        let operation = &self.graph.operations[index];
        let shape = match self.resources.class(&self.graph, index) {
            Class::Multiplier | Class::Divider => "box",
            Class::Adder => "ellipse",
            Class::Squarer => "diamond",
            Class::Input | Class::Output => "plain",
        };
        format!("  {} [label={}, shape={shape}];", quoted(&operation.id), quoted(&operation.text))
    }

    fn dot_edge(&self, edge: &Edge) -> String {
        let id = |index: usize| quoted(&self.graph.operations[index].id);
        let lag = self.resources.lag(&self.graph, edge);
        let style = match (edge.kind, edge.distance) {
            (Dependency::Data, 0) => "",
            (Dependency::Data, _) => ", style=dashed, constraint=false",
            (Dependency::Overwrite, _) => ", style=dotted, constraint=false",
        };
        format!("  {} -> {} [label=\"{lag}\"{style}];", id(edge.from), id(edge.to))
    }

    /// Its graph in the DOT language.
    pub fn dot(&self) -> String {
        let mut lines = vec![
            "// An edge has the fewest cycles from one issue to the other. Dashed: a value goes on to the next".into(),
            "// iteration. Dotted: a register must be read before it is overwritten.".into(),
            format!("digraph {} {{", quoted(&self.key)),
        ];
        lines.extend((0..self.graph.operations.len()).map(|index| self.dot_node(index)));
        let mut edges: Vec<String> = self.graph.edges().iter().map(|edge| self.dot_edge(edge)).collect();
        // A square reads one value twice.
        edges.dedup();
        lines.extend(edges);
        lines.push("}\n".into());
        lines.join("\n")
    }
}

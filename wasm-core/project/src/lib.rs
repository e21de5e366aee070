//! Projects, links, validation, vector files and traces.

//! `hdl/` holds a toy configuration of each design, so that it lints where it lies. This test keeps it current.
//!
//! A design lists its toys in `hdl/NAME/toys.json`. From those come the values of the constants in its hand-written
//! files, and everything in `hdl/NAME/toy/`. `make -C hdl toys` writes both.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tauscope_bundle::{Library, bus_sources, bus_width};
use tauscope_kit::{Config, Design, Source};
use tauscope_project::{Project, Setup};
use tauscope_registry::DESIGNS;

/// The modules that a user instantiates.
const TOPS: [&str; 3] = ["tauscope_core", "tauscope_axi", "tauscope_top"];

#[derive(Deserialize)]
struct Toy {
    curve: String,
    parameters: Config,
}

/// Texts by their path below `hdl/`.
type Files = BTreeMap<String, String>;

fn hdl() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../hdl")
}

fn read_folder(folder: &str, files: &mut Files) {
    for entry in fs::read_dir(hdl().join(folder)).unwrap() {
        let entry = entry.unwrap();
        let path = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            read_folder(&format!("{path}/"), files);
        } else if !entry.file_name().to_string_lossy().starts_with('.') {
            files.insert(path, fs::read_to_string(entry.path()).unwrap());
        }
    }
}

/// What the toys make of `hdl/`.
struct Tree {
    library: Library,
    files: Files,
}

impl Tree {
    /// Takes in a module of a toy, and gives its path.
    fn add_module(&mut self, design: &str, toy: &str, source: &Source) -> String {
        // In `hdl/` a file keeps all of its `ifdef`s.
        let whole = match source {
            Source::Written(written) => written.clone().given(&[]).into(),
            generated => generated.clone(),
        };
        let text = self.library.module(&whole).unwrap().text;
        match source {
            Source::Written(written) => {
                // A file that several designs share keeps the values of the first.
                let kept = self.files.entry(written.path.into()).or_insert_with(|| text.clone());
                let is_own = written.path.starts_with(&format!("{design}/"));
                assert!(!is_own || *kept == text, "the toys of {design} disagree about {}", written.path);
                written.path.into()
            }
            Source::Generated { module, .. } => {
                // Toys share a generated file if they can.
                let twin = self.files.iter().find(|(_, other)| **other == text);
                let path = twin.map_or(format!("{design}/toy/{toy}/{module}.v"), |(path, _)| path.clone());
                self.files.insert(path.clone(), text);
                path
            }
        }
    }

    /// Takes in a toy, and gives a line of Verilator's options for each of its tops.
    fn add_toy(&mut self, design: &dyn Design, name: &str, Toy { curve, parameters }: Toy) -> String {
        let profile = design.profile();
        let project = Project { curve, parameters, ..Project::new(profile.name).unwrap() };
        let hardware = Setup::new(&project).unwrap().hardware;
        let rtl = hardware.rtl();
        let mut sources = rtl.sources.clone();
        if profile.multiplies {
            sources.extend(bus_sources(&*hardware, &rtl));
        }
        let paths: Vec<String> =
            sources.iter().map(|source| self.add_module(profile.name, name, source)).collect();
        let list = format!("{}/toy/{name}.f", profile.name);
        self.files.insert(list.clone(), paths.join("\n") + "\n");

        let mut options = String::new();
        for top in
            TOPS.into_iter().filter(|top| paths.iter().any(|path| path.ends_with(&format!("/{top}.v"))))
        {
            // All designs share the AXI wrapper, so its own width need not be this toy's.
            let width =
                if top == "tauscope_axi" { format!(" -GW={}", bus_width(&*hardware)) } else { String::new() };
            options += &format!("-f {list} --top-module {top}{width}\n");
        }
        options
    }

    fn add_design(&mut self, design: &dyn Design) {
        let name = design.profile().name;
        let listed = self.library.0.get(&format!("{name}/toys.json")).expect("every design has a toys.json");
        let toys: BTreeMap<String, Toy> = serde_json::from_str(listed).unwrap();
        let tops: String =
            toys.into_iter().map(|(toy_name, toy)| self.add_toy(design, &toy_name, toy)).collect();
        self.files.insert(format!("{name}/toy/tops.txt"), tops);
    }
}

#[test]
fn hdl_holds_the_current_toys() {
    let mut present = Files::new();
    read_folder("", &mut present);
    let mut tree = Tree { library: Library(present.clone()), files: Files::new() };
    for design in DESIGNS {
        tree.add_design(*design);
    }

    let outdated: Vec<&String> =
        tree.files.keys().filter(|path| present.get(*path) != tree.files.get(*path)).collect();
    let unused = || present.keys().filter(|path| !tree.files.contains_key(*path));
    let left_over: Vec<&String> = unused().filter(|path| path.contains("/toy/")).collect();
    if std::env::var_os("TAUSCOPE_REFRESH").is_some() {
        for path in outdated {
            let file = hdl().join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, &tree.files[path]).unwrap();
        }
        for path in left_over {
            fs::remove_file(hdl().join(path)).unwrap();
        }
    } else {
        assert!(
            outdated.is_empty() && left_over.is_empty(),
            "run make -C hdl toys for {outdated:?} {left_over:?}"
        );
    }

    let is_module =
        |path: &&String| path.ends_with(".v") && !path.contains("/tb_") && !path.contains("/toy/");
    // `hdl/Makefile` lints the boards' modules by name, and those that only an `ifdef` brings in.
    let needs_toy =
        |path: &&String| !path.starts_with("bundle/board/") && !present["Makefile"].contains(*path);
    let never_linted: Vec<&String> = unused().filter(is_module).filter(needs_toy).collect();
    assert!(never_linted.is_empty(), "no toy uses {never_linted:?}");
}

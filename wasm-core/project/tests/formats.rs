//! Links and project files keep everything, and refuse what they cannot read whole.
#![allow(clippy::unwrap_used)]

use tauscope_kit::engine::{Breakpoint, Stride};
use tauscope_project::{Basis, Project, Selection, Session, View};

/// A file and a link of format version 1. Every later release must open both as `example()`.
const FILE_V1: &str = include_str!("frozen/v1.tauscope.json");
const LINK_V1: &str = include_str!("frozen/v1.link");

fn example() -> Project {
    let fresh = Project::new("fap").unwrap();
    Project {
        curve: "sect163k1".into(),
        parameters: fresh.parameters.clone().with("digit", 24).with("issue", "blocking"),
        scalar: Some("0x1F2e_3d".into()),
        point: Some("0202fe13c0537bbc11acaa07d793de4e6d5e5c94eee8".into()),
        cursor: 400,
        view: View {
            basis: Basis::Polynomial,
            stride: Stride::Field,
            speed: Some(55),
            selection: Some(Selection { routine: "add".into(), operation: "C".into() }),
            focus: Some("schedule".into()),
            breakpoints: vec![
                Breakpoint::Cycle { cycle: 500 },
                Breakpoint::Operation { routine: "add".into(), operation: "Z3".into() },
                Breakpoint::Change { signal: "fap[0].ram.mem[3]".into() },
            ],
            ..View::default()
        },
        ..fresh
    }
}

#[test]
fn version_1_opens_whole() {
    assert_eq!(Project::from_file(FILE_V1.as_bytes()), Ok(example()));
    assert_eq!(Project::from_link(LINK_V1), Ok(example()));
    assert!(Session::open(&example(), &[]).is_ok());
}

#[test]
fn even_an_invalid_project_survives_a_round_trip() {
    let project = Project { scalar: Some("<b>\"τ\"\n#".into()), curve: "?".into(), ..example() };
    assert_eq!(Project::from_file(project.to_file().as_bytes()).as_ref(), Ok(&project));
    assert_eq!(
        Project::from_link(&format!("https://example.org/app/{}", project.to_link().unwrap())),
        Ok(project)
    );
}

#[test]
fn a_cut_or_altered_link_never_opens_as_something_else() {
    let link = example().to_link().unwrap();
    for at in 1..link.len() {
        assert_eq!(Project::from_link(&link[..at]).unwrap_err().field, "link");
        for character in ["A", "z", "7", "_", "", "%"] {
            let altered = format!("{}{character}{}", &link[..at], &link[at + 1..]);
            assert!(Project::from_link(&altered).map_or(true, |project| project == example()), "{altered}");
        }
    }
}

#[test]
fn a_link_is_read_however_mail_has_treated_it() {
    // Prefixes of several lengths give links that end anywhere in a group of base64.
    for length in 0..8 {
        let project = Project { prefix: Some("abcdefgh"[..length].into()), ..example() };
        let link = format!("https://example.org/{}", project.to_link().unwrap());
        let wrapped = |width: usize, seam: &str| {
            let lines: Vec<_> = link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            lines.join(seam)
        };
        for text in [
            format!("See (#v1.2 and) {link}."),
            format!("({link})"),
            format!("<{link}>\nRegards\nAda"),
            link.replace('#', "%23"),
            wrapped(22, " \r\n"),
            wrapped(60, "\n> > "),
            wrapped(75, "=\r\n"),
            wrapped(60, "=20\n"),
            wrapped(60, "%20%3E%20"),
        ] {
            assert_eq!(Project::from_link(&text).as_ref(), Ok(&project), "{text}");
        }
    }
}

#[test]
fn newer_foreign_and_oversized_input_is_named() {
    let file = |text: &str| Project::from_file(text.as_bytes()).unwrap_err().cause;
    let link = |text: &str| Project::from_link(text).unwrap_err().cause;
    assert!(link(&LINK_V1.replace("#v1.", "#v2.")).contains("newer Tauscope (format 2"));
    assert!(link(&format!("#v1.{}", "A".repeat(70_000))).contains("64 KB"));
    assert!(
        file(&FILE_V1.replace("\"version\": 1", "\"version\": 2, \"more\": []"))
            .contains("newer Tauscope (format 2")
    );
    assert!(file(&FILE_V1.replace("\"cursor\"", "\"lesson\"")).contains("unknown field `lesson`"));
    for value in ["null", "-1", "2.5", "[24]"] {
        let cause = file(&FILE_V1.replace("\"digit\": 24", &format!("\"digit\": {value}")));
        assert!(cause.contains("a parameter is not a count, a switch or a word"), "{cause}");
    }
    assert!(file(&FILE_V1[..90]).contains("damaged"));
    assert!(file("{\"name\": \"other\"}").contains("not a Tauscope project"));
    assert!(file("").contains("not a Tauscope project"));
}

#[test]
fn every_bad_field_is_reported_at_once() {
    let parameters = example().parameters.with("digit", 164).with("method", "tnaf").with("colour", "red");
    let scalar = Some("-1".into());
    let point = Some("1,2".into());
    let project = Project { curve: "B-163".into(), parameters, scalar, point, ..example() };
    let fields: Vec<String> =
        Session::open(&project, &[]).err().unwrap().into_iter().map(|p| p.field).collect();
    assert_eq!(fields, ["parameters", "digit", "method", "scalar", "point"]);
}

/// A file and a link for each design, with edits, an exercise and a lecture among them, and what each ran in.
#[test]
fn every_designs_version_1_opens_whole() {
    macro_rules! frozen {
        ($($design:literal in $cycles:literal),*) => {
            [$((include_str!(concat!("frozen/v1-", $design, ".tauscope.json")), include_str!(concat!("frozen/v1-", $design, ".link")), $cycles)),*]
        };
    }
    for (file, link, cycles) in
        frozen!("fap" in 369, "converter" in 22, "ecm" in 118, "folded" in 2051, "rsd" in 1265)
    {
        let project = Project::from_file(file.as_bytes()).unwrap();
        assert_eq!(Project::from_link(link).as_ref(), Ok(&project));
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(file), json(&project.to_file()));
        let mut run = Session::open(&project, &[]).unwrap().run;
        run.compute(usize::MAX).unwrap();
        assert_eq!(run.cycles(), cycles, "{}", project.design);
    }
}

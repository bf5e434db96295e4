//! Tests a project's own Typst templates: their mistakes, and the limits on what they may do.

use crate::common::{Folder, Run, assert_has};

/// Returns a project whose `templates/sheet.typ` is this template.
fn project_with_template(template: &str) -> Folder {
    let folder = Folder::project();
    folder.write("templates/sheet.typ", template);
    folder
}

#[test]
fn a_template_is_told_its_mistakes_and_reaches_nothing_outside() {
    for (template, message) in [
        ("fine\n#unknown", "templates/sheet.typ:2:2"),
        ("#read(\"../../secret.txt\")", "escape the project root"),
        ("#import \"@preview/cetz:0.3.0\"", "package imports are off"),
    ] {
        let folder = project_with_template(template);
        assert_has(&folder.refused("sheet macao"), message);
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_a_template_out_of_its_project() {
    let folder = project_with_template("#read(\"/link.txt\")");
    let outside = Folder::empty();
    outside.write("secret.txt", "secret");
    std::os::unix::fs::symlink(outside.path("secret.txt"), folder.path("link.txt")).unwrap();
    assert_has(&folder.refused("sheet macao"), "lies outside the project");
}

#[test]
fn a_template_that_runs_away_is_stopped() {
    for ((variable, limit), template, message) in [
        (
            ("SPIELHEFT_TEMPLATE_SECONDS", "1"),
            "#for a in range(99999) { for b in range(99999) {} }",
            "taken 1 s",
        ),
        (
            ("SPIELHEFT_TEMPLATE_MIB", "50"),
            "#let all = range(9999).map(n => str(n) * 100000)",
            "taken 50 MiB",
        ),
    ] {
        let folder = project_with_template(template);
        let run = Run::of(
            folder
                .command()
                .args(["sheet", "macao"])
                .env(variable, limit),
        );
        assert_eq!(run.status, 2);
        assert_has(&run.stderr, message);
    }
}

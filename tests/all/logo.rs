//! Tests what is said about a logo that cannot be printed as it was drawn.

use crate::common::{Folder, Run, assert_has};

/// Prints a small booklet whose logo is an SVG with this content.
fn print_with(content: &str) -> Run {
    let folder = Folder::empty();
    folder.write("spielheft.toml", "format = 1\nlogo = 'sign.svg'");
    let size = r#"xmlns="http://www.w3.org/2000/svg" width="90" height="30""#;
    folder.write("sign.svg", format!("<svg {size}>{content}</svg>"));
    folder.run("booklet ratespiel-3 --lang en")
}

#[test]
fn text_that_the_fonts_can_set_gives_no_warning() {
    for family in [
        "",
        r#"font-family="Source Sans 3""#,
        r#"font-family="serif""#,
    ] {
        let run = print_with(&format!(r#"<text y="20" {family}>Club</text>"#));
        assert_eq!(run.stderr, "", "{family}");
    }
}

#[test]
fn a_font_or_a_letter_that_is_nowhere_to_be_found_is_named() {
    let run = print_with(r#"<g><text y="20" font-family="Unheard Grotesk">A&#x10FFFD;</text></g>"#);
    assert_eq!(run.status, 0);
    assert_has(&run.stderr, "the font `Unheard Grotesk`");
    assert_has(&run.stderr, "warning[missing-glyph]");
}

#[test]
fn a_logo_that_cannot_be_decoded_is_blamed_and_not_the_template() {
    for content in ["<g>", r#"<image href="gone.png" width="9" height="9"/>"#] {
        let error = print_with(content).stderr;
        assert_has(&error, "cannot read the logo");
        assert_has(&error, "spielheft.toml:2");
    }
}

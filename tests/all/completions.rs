//! Tests the completion script in bash, which every system but Windows has.

#![cfg(unix)]

use std::process::Command;

use crate::common::Folder;

/// Calls the registered function as bash does for the last of its arguments, and prints the offers.
///
/// Bash adds the names of files by itself where nothing is offered, unless the function turns that
/// off. `compopt` works only at a prompt, so this stands in for it.
const COMPLETE: &str = r#"
source ./script.bash
registered=$(complete -p spielheft)
registered=${registered##*-F }
fallback='<files>'
compopt() {
    [[ $* == *'+o default'* ]] && fallback=
    [[ $* == *plusdirs* ]] && echo '<folders>'
}
COMP_WORDS=(spielheft "$@")
COMP_CWORD=$#
"${registered%% *}" spielheft "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
printf '%s\n' "${COMPREPLY[@]:-$fallback}"
"#;

/// Makes a project with the script, a language of its own, and files to be offered by mistake.
fn project() -> Folder {
    let folder = Folder::project();
    folder.write("locales/rm/ui.ftl", "");
    folder.write("Unser Club.csv", "");
    folder.write("dossier.txt", "");
    folder.write("script.bash", folder.quietly("completions bash"));
    folder
}

/// Returns what is offered at the end of a line, which is split at each space.
fn offers(folder: &Folder, line: &str) -> Vec<String> {
    let mut bash = Command::new("bash");
    bash.current_dir(folder.path(""));
    bash.args(["-c", COMPLETE, "bash"]).args(line.split(' '));
    let output = bash.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");

    let stdout = String::from_utf8(output.stdout).unwrap();
    let lines = stdout.lines().filter(|line| !line.is_empty());
    lines.map(str::to_owned).collect()
}

#[test]
fn bash_offers_what_an_argument_takes() {
    let folder = project();
    for (line, expected) in [
        ("sheet macao --roster Un", &["Unser Club.csv"][..]),
        ("night -o Un", &["Unser Club.csv"]),
        ("sheet --lang d", &["de"]),
        ("--lang r", &["rm"]),
        ("sheet --lang de,f", &["de,fr"]),
        ("sheet --lang = i", &["it"]),
        ("sheet --lang do", &[]),
        ("sheet --paper a", &["a3", "a4", "a5"]),
        ("sim macao --policy random,sen", &["random,sensible"]),
        ("sheet --copies ", &[]),
        ("sheet teure", &["teure-sieben"]),
        ("new mine --like teure", &["teure-sieben"]),
        ("export templates/theme.", &["templates/theme.typ"]),
        ("check ./", &["<files>"]),
    ] {
        assert_eq!(offers(&folder, line), expected, "{line}");
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "its Bash 3 lacks `compopt`")]
fn bash_offers_folders_for_a_project() {
    assert_eq!(offers(&project(), "sheet --project d"), ["<folders>"]);
}

#[test]
fn bash_offers_files_only_for_a_flag_that_takes_a_path() {
    let folder = project();
    for command in [
        "sheet", "booklet", "board", "night", "list", "replay", "sim", "perft",
    ] {
        let help = folder.ok(&format!("{command} --help"));
        let words: Vec<&str> = help.split_whitespace().collect();
        for pair in words.windows(2) {
            let [flag, value] = [pair[0], pair[1]];
            if !flag.starts_with("--") || !value.starts_with('<') {
                continue;
            }

            let offers = offers(&folder, &format!("{command} {flag} dos"));
            let has_files = offers == ["dossier.txt"] || offers == ["<files>"];
            let takes_path = ["<PATH>", "<FILE>"].contains(&value);
            assert_eq!(has_files, takes_path, "{command} {flag}: {offers:?}");
        }
    }
}

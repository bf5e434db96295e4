//! Compares a text with its file in `snapshots/`.

/// Asserts that `text` is what `snapshots/<group>/<name>.snap` holds.
///
/// The head of the file names the `command` that gave the text, so that a reader can run it.
pub fn assert_pinned(group: &str, name: &str, command: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("snapshots/{group}"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_description(format!("spielheft {command}"));

    settings.bind(|| insta::assert_snapshot!(name, text));
}

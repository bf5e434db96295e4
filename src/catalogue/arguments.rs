//! How a hint names a game, so that the command in it can be pasted into a shell.

use super::Game;

impl Game {
    /// Returns the words that name this game and variant on a command line.
    pub fn argument(&self) -> String {
        let path = &self.source.path;
        let usual_path = format!("data/games/{}.toml", self.id);
        let name = quoted(&self.name());

        match path.replace('\\', "/").strip_suffix(&usual_path) {
            // The game is built in, or the current folder is its project.
            Some("" | "./") => name,
            Some(project) => format!("{name} --project {}", quoted(project)),
            // The file lies in no project, so only its path can name it.
            None => match &self.variant {
                Some(variant) => quoted(&format!("{path}:{variant}")),
                None => quoted(path),
            },
        }
    }

    /// Returns a `--set` flag for each house rule, each with a space before it.
    pub fn house_rule_arguments(&self) -> String {
        let mut words = String::new();
        for (name, value) in self.house_rules() {
            words += " --set ";
            words += &quoted(&format!("{name}={value}"));
        }
        words
    }
}

/// Quotes a text so that a shell takes it as one word.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_:./=".contains(c);
    if word.chars().all(is_plain) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

//! The command that a page runs, and shows.

use std::fmt;

use super::form::Form;

/// A command with its arguments. It displays as it is typed into a shell.
#[derive(Clone)]
pub struct CommandLine {
    name: &'static str,
    arguments: Vec<Argument>,
    is_watched: bool,
}

/// An operand, a switch, or a flag with its value.
#[derive(Clone)]
pub struct Argument {
    /// The flag with its dashes. An operand has none.
    flag: Option<String>,
    /// The value. A switch has none.
    value: Option<String>,
    /// The field of the form that it comes from, where its problems are shown.
    pub field: Option<String>,
}

impl Argument {
    /// Returns whether it has this flag, such as `--players`.
    pub fn has_flag(&self, flag: &str) -> bool {
        self.flag.as_deref() == Some(flag)
    }

    /// Returns whether a text is its value, or a part of a value such as `a,b` or `rows=8`.
    pub fn has_value(&self, text: &str) -> bool {
        let Some(value) = &self.value else {
            return false;
        };
        value == text || value.split([',', '=']).any(|part| part.trim() == text)
    }

    fn words(&self) -> Vec<String> {
        match (&self.flag, &self.value) {
            // Standing alone, such a value would be taken for a flag.
            (Some(flag), Some(value)) if value.starts_with('-') => vec![format!("{flag}={value}")],
            _ => self.flag.iter().chain(&self.value).cloned().collect(),
        }
    }
}

impl CommandLine {
    /// Starts a line with a command's name, such as `sheet`.
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            arguments: Vec::new(),
            is_watched: false,
        }
    }

    /// Returns the command's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Adds an operand, such as a game.
    pub fn operand(&mut self, value: &str) -> &mut Self {
        self.push(None, Some(value))
    }

    /// Adds a flag, named without its dashes, with a value.
    pub fn option(&mut self, flag: &str, value: &str) -> &mut Self {
        self.push(Some(flag), Some(value))
    }

    /// Adds a flag whose value keeps its lines and its tabs, as a pasted table needs them.
    pub fn lines(&mut self, flag: &str, text: &str) -> &mut Self {
        let text = text.replace("\r\n", "\n");
        let steers = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
        self.arguments.push(Argument {
            flag: Some(format!("--{flag}")),
            value: Some(text.replace(steers, " ")),
            field: None,
        });
        self
    }

    /// Adds a flag that takes no value.
    pub fn switch(&mut self, flag: &str) -> &mut Self {
        self.push(Some(flag), None)
    }

    /// Notes that the last argument comes from this field of the form.
    pub fn typed_in(&mut self, field: &str) {
        if let Some(last) = self.arguments.last_mut() {
            last.field = Some(field.to_owned());
        }
    }

    /// Adds each of these flags for which the form has a field of the same name filled in.
    ///
    /// Several values, as of tick boxes, are joined by commas.
    pub fn take_options(&mut self, form: &Form, flags: &[&str]) {
        for flag in flags {
            let values = form.values(flag);
            if !values.is_empty() {
                self.option(flag, &values.join(",")).typed_in(flag);
            }
        }
    }

    /// Adds each of these switches for which the form has a box of the same name ticked.
    pub fn take_switches(&mut self, form: &Form, flags: &[&str]) {
        for flag in flags {
            if form.value(flag).is_some() {
                self.switch(flag).typed_in(flag);
            }
        }
    }

    /// Returns the line that runs this command again at each change of a file.
    pub fn watched(&self) -> Self {
        Self {
            is_watched: true,
            ..self.clone()
        }
    }

    /// Returns the arguments that come from fields of the form.
    pub fn typed_arguments(&self) -> impl Iterator<Item = &Argument> {
        let arguments = self.arguments.iter();
        arguments.filter(|argument| argument.field.is_some())
    }

    /// Returns the words after the program's name. No value among them can be taken for a flag.
    pub fn words(&self) -> Vec<String> {
        let mut operands = Vec::new();
        let mut flags = Vec::new();
        for argument in &self.arguments {
            match argument.flag {
                Some(_) => flags.extend(argument.words()),
                None => operands.extend(argument.words()),
            }
        }

        let mut name = vec![self.name.to_owned()];
        if self.is_watched {
            name.insert(0, "watch".to_owned());
        }
        if operands.iter().any(|operand| operand.starts_with('-')) {
            return [name, flags, vec!["--".to_owned()], operands].concat();
        }
        [name, operands, flags].concat()
    }

    fn push(&mut self, flag: Option<&str>, value: Option<&str>) -> &mut Self {
        self.arguments.push(Argument {
            flag: flag.map(|flag| format!("--{flag}")),
            // A control code could not be shown, and would steer the terminal that it is pasted in.
            value: value.map(|value| value.replace(char::is_control, " ")),
            field: None,
        });
        self
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.words();
        let quoted = shlex::try_join(words.iter().map(String::as_str));
        write!(f, "spielheft {}", quoted.map_err(|_| fmt::Error)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_back_the_words_that_are_run() {
        let mut command = CommandLine::new("sheet");
        command.operand("--json");
        command.option("names", "$(rm x),O'Neil,\"Bo\" `id`;\n!x");
        command.option("title", "-o");

        let names = "$(rm x),O'Neil,\"Bo\" `id`; !x";
        let words = ["sheet", "--names", names, "--title=-o", "--", "--json"];
        assert_eq!(command.words(), words);
        assert_eq!(shlex::split(&command.to_string()).unwrap()[1..], words);
    }
}

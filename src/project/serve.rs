//! The options of `serve`, which `[defaults]` may set like those of a job.

use super::options::{CommonOptions, Flags, IdleFlags, Options};
use super::{Done, Failure, Project};

/// How the web page is started.
#[derive(Clone, Debug, Default)]
pub struct ServeOptions {
    /// The port on this computer. With 0, the system picks a free one.
    pub port: Option<u16>,
    /// Whether to show the page in the user's browser.
    pub open: bool,
    /// The first language is the one that the page starts in.
    pub common: CommonOptions,
}

impl Options for ServeOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.value("port", &mut self.port);
        flags.switch("open", &mut self.open);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        idle.add(
            &["set"],
            "to the web page, which asks for house rules itself",
        );
    }
}

impl Project {
    /// Returns the options of `serve`, completed by the project's defaults.
    pub(crate) fn serve_options(
        &self,
        given: &ServeOptions,
    ) -> Result<Done<ServeOptions>, Failure> {
        self.call("serve", given, |_, options| Ok(options.clone()))
    }
}

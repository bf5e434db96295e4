//! The pictures that a project names, such as its logo.

use serde::Serialize;

use super::missing_file::missing_file;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Place, Result};

/// A picture's file, which is known to be in the project. Templates get its path.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct PictureFile {
    /// The path from the project's folder, with `/` between its parts.
    pub path: String,
    /// What messages call the picture, such as "logo".
    #[serde(skip)]
    pub role: &'static str,
    /// Where the project names the file.
    #[serde(skip)]
    pub place: Place,
}

impl PictureFile {
    /// Looks for a file in the project. If it is not there, that is an error at `place`.
    pub fn find(
        catalogue: &Catalogue,
        path: &str,
        role: &'static str,
        place: Place,
    ) -> Result<Self> {
        let path = path.replace('\\', "/");
        let bytes = catalogue
            .files
            .bytes(&path)
            .map_err(|error| error.at(place.clone()))?;

        if bytes.is_none() {
            return Err(missing_file(catalogue, role, &path, place));
        }
        Ok(Self { path, role, place })
    }

    /// Returns the project's logo, if it names one.
    pub fn logo(catalogue: &Catalogue) -> Result<Option<Self>> {
        let Some(logo) = &catalogue.settings.logo else {
            return Ok(None);
        };
        let place = catalogue.settings_source.place(logo.span());
        Self::find(catalogue, logo, "logo", place).map(Some)
    }

    /// Returns the words by which a message names the picture, such as "the logo `club.png`".
    pub fn name(&self) -> String {
        format!("the {} `{}`", self.role, self.path)
    }
}

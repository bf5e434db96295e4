//! What a visitor has typed and chosen.

/// The fields of a form in their order, from an address or from the body of a request.
///
/// A field may come several times, as that of a row of tick boxes does.
#[derive(Clone, Default)]
pub struct Form(Vec<(String, String)>);

impl Form {
    /// Reads fields as browsers encode them.
    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    /// Returns a field exactly as it was typed, which is empty if it was not sent.
    pub fn typed(&self, field: &str) -> &str {
        let found = self.0.iter().find(|(name, _)| name == field);
        found.map_or("", |(_, value)| value)
    }

    /// Returns a field's first value without the space around it, unless it is blank.
    pub fn value(&self, field: &str) -> Option<&str> {
        self.values(field).first().copied()
    }

    /// Returns all of a field's values that are not blank.
    pub fn values(&self, field: &str) -> Vec<&str> {
        let own = self.0.iter().filter(|(name, _)| name == field);
        let values = own.map(|(_, value)| value.trim());
        values.filter(|value| !value.is_empty()).collect()
    }

    /// Returns the names of the fields that were sent, in their order.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// Returns the same form without a field.
    pub fn without(mut self, field: &str) -> Self {
        self.0.retain(|(name, _)| name != field);
        self
    }

    /// Returns the same form, in which a field has only this value.
    pub fn with(self, field: &str, value: &str) -> Self {
        let mut form = self.without(field);
        form.add(field, value);
        form
    }

    /// Gives a field one more value.
    pub fn add(&mut self, field: &str, value: &str) {
        self.0.push((field.to_owned(), value.to_owned()));
    }

    /// Returns the address at which a page has this form filled in.
    pub fn link_to(&self, path: &str) -> String {
        let filled = self.0.iter().filter(|(_, value)| !value.is_empty());
        let mut serializer = form_urlencoded::Serializer::new(String::new());
        let query = serializer.extend_pairs(filled).finish();
        if query.is_empty() {
            return path.to_owned();
        }
        format!("{path}?{query}")
    }
}

/// Returns a text as it may stand in any part of an address.
pub fn percent_encoded(text: &str) -> String {
    let encoded: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    // Only in a form does a plus stand for a space.
    encoded.replace('+', "%20")
}

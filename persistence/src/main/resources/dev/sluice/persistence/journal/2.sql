-- Lists the endpoints without reading their evidence.
CREATE INDEX entry_of_settings ON entry (position) WHERE kind IN ('added', 'edited', 'archived');

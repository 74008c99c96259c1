-- A renamed endpoint's rows stay filed under its first name. This finds them by any later one.
CREATE INDEX entry_by_later_name ON entry (body ->> '$.endpoint.name') WHERE kind = 'edited';

-- The account that a guest has signed in to. Deleting the account deletes the guest too.
ALTER TABLE players ADD COLUMN merged_into TEXT;

CREATE INDEX players_merged ON players (merged_into) WHERE merged_into IS NOT NULL;

-- On a nearby host, the one network address from which the token works. It is empty until then.
ALTER TABLE tokens ADD COLUMN address TEXT NOT NULL DEFAULT '';

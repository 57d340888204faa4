import SQLite

/// The database's history. A released migration never changes: add the next one.
///
/// A household's rows are keyed by `(household, id)`, so that they can be copied to another household
/// and merged there: `HouseholdTable` finds every such table by itself. `version` is that of the log
/// entry that last changed a row; `created`, `learned` and `…_version` hold versions too. Times are
/// milliseconds since 1970.
enum Schema {
    static let migrations = Migrations([
        lists, corrections, prices, recipes, files, imports, barcodes, plan, pantry, push, tasks, notices,
        syncs, openNeeds, pricesOfNeeds,
    ])

    private static let lists = """
        CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

        CREATE TABLE household (id INTEGER PRIMARY KEY AUTOINCREMENT, created_at INTEGER NOT NULL) STRICT;

        CREATE TABLE change_log (
            household INTEGER NOT NULL REFERENCES household,
            version INTEGER NOT NULL,
            tag TEXT NOT NULL,
            id TEXT NOT NULL,
            device TEXT,
            at INTEGER NOT NULL,
            kind TEXT NOT NULL,
            args TEXT,
            result TEXT NOT NULL,
            replaced TEXT,
            PRIMARY KEY (household, version),
            UNIQUE (household, id)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE remembered_answer (
            device TEXT NOT NULL,
            key TEXT NOT NULL,
            request_hash BLOB NOT NULL,
            answer BLOB NOT NULL,
            at INTEGER NOT NULL,
            PRIMARY KEY (device, key)
        ) STRICT;
        CREATE INDEX remembered_answer_by_age ON remembered_answer (at);

        CREATE TABLE member (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            name TEXT NOT NULL,
            state TEXT NOT NULL,
            own_route_version INTEGER,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE device (
            id TEXT PRIMARY KEY,
            secret_hash BLOB NOT NULL UNIQUE,
            household INTEGER NOT NULL REFERENCES household,
            member TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            created_at INTEGER NOT NULL,
            seen_at INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX device_by_household ON device (household);

        -- device made it, unless a command did. member is set if it adds a device to that member.
        CREATE TABLE invite (
            secret_hash BLOB PRIMARY KEY,
            code_hash BLOB NOT NULL UNIQUE,
            household INTEGER NOT NULL REFERENCES household,
            device TEXT,
            member TEXT,
            expires_at INTEGER NOT NULL,
            code_expires_at INTEGER NOT NULL
        ) STRICT;

        CREATE TABLE store (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            created INTEGER NOT NULL,
            name TEXT NOT NULL,
            list TEXT NOT NULL,
            state TEXT NOT NULL,
            trips INTEGER NOT NULL,
            merged_into TEXT,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE item (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            name TEXT NOT NULL,
            category TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX item_by_version ON item (household, version);

        -- The id of an alias is a folded name.
        CREATE TABLE alias (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            item TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE need (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            created INTEGER NOT NULL,
            list TEXT NOT NULL,
            item TEXT NOT NULL,
            text TEXT NOT NULL,
            name TEXT NOT NULL,
            amount TEXT,
            note TEXT,
            author TEXT,
            state TEXT NOT NULL,
            stamp TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX need_by_version ON need (household, version);
        CREATE INDEX need_open ON need (household, list, item) WHERE state IN ('needed', 'checked');

        -- last_tick_at is by the device's clock, and heard_at by the server's.
        -- learned is the version at which a route took the trip in: that of owner, or else the shared one.
        CREATE TABLE trip (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            created INTEGER NOT NULL,
            store TEXT NOT NULL,
            device TEXT NOT NULL,
            member TEXT NOT NULL,
            state TEXT NOT NULL,
            ordered_by TEXT NOT NULL,
            last_tick_at INTEGER NOT NULL,
            heard_at INTEGER NOT NULL,
            learned INTEGER,
            owner TEXT,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX trip_by_store ON trip (household, store, created);
        CREATE INDEX trip_open ON trip (household, heard_at) WHERE state = 'open';

        -- The id of a tick is TRIP/NEED, and its time is by the device's clock.
        CREATE TABLE tick (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            created INTEGER NOT NULL,
            trip TEXT NOT NULL,
            need TEXT NOT NULL,
            at INTEGER NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX tick_by_trip ON tick (household, trip, created);
        CREATE INDEX tick_by_need ON tick (household, need, created);

        CREATE TABLE drag (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            created INTEGER NOT NULL,
            store TEXT NOT NULL,
            member TEXT,
            owner TEXT,
            item TEXT NOT NULL,
            after_item TEXT,
            before_item TEXT,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX drag_by_store ON drag (household, store, created);

        -- What has been learned for a route, whose id is STORE or STORE/MEMBER. Trips and drags can rebuild it.
        -- checkpoint is the learner as it was before the lessons from checkpoint_version on.
        CREATE TABLE route (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            route BLOB NOT NULL,
            checkpoint_version INTEGER NOT NULL,
            checkpoint BLOB NOT NULL,
            learner BLOB NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT;

        CREATE TABLE own_route (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            trips INTEGER NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;

        -- The id of a place is STORE/ITEM, or STORE/ITEM/MEMBER on a member's own route.
        CREATE TABLE place (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            store TEXT NOT NULL,
            item TEXT NOT NULL,
            position REAL NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX place_by_version ON place (household, version)
        """

    private static let corrections = """
        ALTER TABLE store ADD COLUMN ordering TEXT NOT NULL DEFAULT 'learned';
        ALTER TABLE place ADD COLUMN basis TEXT NOT NULL DEFAULT 'learned';
        ALTER TABLE item ADD COLUMN correction TEXT;
        ALTER TABLE item ADD COLUMN state TEXT NOT NULL DEFAULT 'known';
        ALTER TABLE item ADD COLUMN merged_into TEXT;
        CREATE INDEX item_merged ON item (household) WHERE state = 'merged';

        -- Folded texts that the household keeps as typed.
        CREATE TABLE verbatim (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;

        -- A route learns only from what came after its last reset.
        CREATE TABLE route_reset (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            created INTEGER NOT NULL,
            route TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;

        -- The id of a dismissal is its item's.
        CREATE TABLE dismissal (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            state TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID
        """

    private static let prices = """
        ALTER TABLE store ADD COLUMN latitude REAL;
        ALTER TABLE store ADD COLUMN longitude REAL;

        CREATE TABLE preference (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;

        -- The id of a price is STORE/NEED. minor is what amount cost, and at is by the device's clock.
        CREATE TABLE price (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            created INTEGER NOT NULL,
            store TEXT NOT NULL,
            need TEXT NOT NULL,
            item TEXT NOT NULL,
            minor INTEGER NOT NULL,
            currency TEXT NOT NULL,
            amount TEXT,
            at INTEGER NOT NULL,
            state TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX price_by_version ON price (household, version);
        CREATE INDEX price_by_item ON price (household, item, store, created)
        """

    private static let recipes = """
        ALTER TABLE need ADD COLUMN recipe TEXT;
        ALTER TABLE need ADD COLUMN recipe_title TEXT;

        -- Tables with long texts have row ids and keep the texts last, so that a search does not read them.
        -- bytes is about what the row takes in a sync. reader is the edition of the code that made reading.
        CREATE TABLE recipe (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            created INTEGER NOT NULL,
            family TEXT NOT NULL,
            state TEXT NOT NULL,
            favourite INTEGER NOT NULL,
            rival_of TEXT,
            revision TEXT NOT NULL,
            author TEXT,
            at INTEGER NOT NULL,
            reader INTEGER NOT NULL,
            bytes INTEGER NOT NULL,
            title TEXT NOT NULL,
            photos TEXT NOT NULL,
            reading TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT;
        CREATE INDEX recipe_by_version ON recipe (household, version, id, bytes);
        CREATE INDEX recipe_by_revision ON recipe (household, revision);
        CREATE INDEX recipe_by_reader ON recipe (reader, household);
        CREATE INDEX recipe_rivals ON recipe (household, rival_of) WHERE rival_of IS NOT NULL;

        -- The id of a version is its revision.
        CREATE TABLE recipe_version (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            created INTEGER NOT NULL,
            recipe TEXT NOT NULL,
            state TEXT NOT NULL,
            author TEXT,
            at INTEGER NOT NULL,
            bytes INTEGER NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT;
        CREATE INDEX recipe_version_by_version ON recipe_version (household, version, id, state, bytes);
        CREATE INDEX recipe_version_by_recipe ON recipe_version (household, recipe, state, created);

        -- The id is RECIPE/MEMBER, and ticked is a JSON array.
        CREATE TABLE cooking (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            recipe TEXT NOT NULL,
            member TEXT NOT NULL,
            state TEXT NOT NULL,
            scale TEXT NOT NULL,
            ticked TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT;
        CREATE INDEX cooking_by_version ON cooking (household, version, id);

        -- started_at and paused_at are by a device's clock, and expires_at by the server's.
        CREATE TABLE timer (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            state TEXT NOT NULL,
            name TEXT NOT NULL,
            recipe TEXT,
            step TEXT,
            seconds REAL NOT NULL,
            rest REAL NOT NULL,
            rounds INTEGER NOT NULL,
            started_at REAL NOT NULL,
            paused_at REAL,
            expires_at INTEGER NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX timer_by_version ON timer (household, version);
        CREATE INDEX timer_set ON timer (household, expires_at) WHERE state = 'set'
        """

    private static let files = """
        -- Who may read which photo. use is what was found at looked_at.
        CREATE TABLE photo (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            use TEXT NOT NULL,
            looked_at INTEGER NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX photo_by_id ON photo (id);
        CREATE INDEX photo_by_age ON photo (looked_at);

        -- What the recipe folder held when it was last in step. It describes this machine's files, so it
        -- is not keyed for merging, and it outlasts its household until those have been cleared away.
        CREATE TABLE recipe_file (
            household INTEGER NOT NULL,
            recipe TEXT NOT NULL,
            name TEXT NOT NULL,
            title TEXT NOT NULL,
            base TEXT NOT NULL,
            written INTEGER,
            stamp TEXT,
            digest BLOB,
            photos TEXT NOT NULL,
            PRIMARY KEY (household, recipe)
        ) STRICT, WITHOUT ROWID
        """

    private static let imports = """
        -- By which a recipe is known when it is imported again. The id is HASH/RECIPE, and first is 1 for the
        -- marks of the recipe's first text.
        CREATE TABLE recipe_mark (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            recipe TEXT NOT NULL,
            first INTEGER NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX recipe_mark_by_recipe ON recipe_mark (household, recipe)
        """

    private static let barcodes = """
        -- The id is the code, as 13 digits.
        CREATE TABLE barcode (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            state TEXT NOT NULL,
            name TEXT NOT NULL,
            amount TEXT,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX barcode_by_version ON barcode (household, version)
        """

    private static let plan = """
        ALTER TABLE need ADD COLUMN meal TEXT;

        -- settled and bought are JSON arrays of ids. bytes is about what the row takes in a sync.
        CREATE TABLE meal (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            created INTEGER NOT NULL,
            date TEXT NOT NULL,
            slot TEXT,
            title TEXT NOT NULL,
            recipe TEXT,
            servings INTEGER,
            scale TEXT NOT NULL,
            state TEXT NOT NULL,
            settled TEXT NOT NULL,
            bought TEXT NOT NULL,
            bytes INTEGER AS (200 + length(CAST(title || settled || bought AS BLOB))),
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX meal_by_version ON meal (household, version);
        CREATE INDEX meal_by_date ON meal (household, date) WHERE state != 'removed';
        CREATE INDEX meal_removed ON meal (household, version) WHERE state = 'removed';
        CREATE INDEX meal_by_recipe ON meal (household, recipe);

        -- The secret is kept so that its address can be shown again. It is looked up by its hash, so that the
        -- time that takes says nothing about it.
        CREATE TABLE calendar_feed (
            household INTEGER NOT NULL REFERENCES household,
            member TEXT NOT NULL,
            secret TEXT NOT NULL,
            secret_hash BLOB NOT NULL UNIQUE,
            PRIMARY KEY (household, member)
        ) STRICT, WITHOUT ROWID
        """

    private static let pantry = """
        -- remainder follows from amount and the movements. at is by a device's clock, and ended_at and lapses_at
        -- by the server's. The other times are dates.
        CREATE TABLE batch (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            created INTEGER NOT NULL,
            item TEXT NOT NULL,
            name TEXT NOT NULL,
            need TEXT,
            amount TEXT,
            remainder TEXT NOT NULL,
            place TEXT NOT NULL,
            at INTEGER NOT NULL,
            bought TEXT NOT NULL,
            opened TEXT,
            moved TEXT,
            expires TEXT,
            basis TEXT NOT NULL,
            confirmed TEXT,
            state TEXT NOT NULL,
            ended_at INTEGER,
            lapses_at INTEGER,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX batch_by_version ON batch (household, version, id, state);
        CREATE INDEX batch_stocked ON batch (household, item) WHERE state = 'stocked';
        CREATE INDEX batch_by_item ON batch (household, item, ended_at) WHERE ended_at IS NOT NULL;
        CREATE INDEX batch_lapsing ON batch (lapses_at) WHERE lapses_at IS NOT NULL;

        CREATE TABLE movement (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            batch TEXT NOT NULL,
            kind TEXT NOT NULL,
            count TEXT NOT NULL,
            at REAL NOT NULL,
            state TEXT NOT NULL,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX movement_by_version ON movement (household, version, id, state);
        CREATE INDEX movement_made ON movement (household, at) WHERE state = 'made';

        -- The id is an item's, or category/NAME.
        CREATE TABLE stock_rule (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            tracked INTEGER,
            place TEXT,
            minimum TEXT,
            PRIMARY KEY (household, id)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX stock_rule_by_version ON stock_rule (household, version)
        """

    private static let push = """
        -- kinds are separated by spaces. service is the endpoint's origin.
        CREATE TABLE push_subscription (
            device TEXT PRIMARY KEY REFERENCES device ON DELETE CASCADE,
            kinds TEXT NOT NULL,
            endpoint TEXT NOT NULL UNIQUE,
            service TEXT NOT NULL,
            public_key BLOB NOT NULL,
            auth_secret BLOB NOT NULL,
            app_origin TEXT NOT NULL,
            quiet_until INTEGER
        ) STRICT;

        -- lifetime is in seconds from due_at. send_at starts as due_at, and moves on when it is held or retried.
        CREATE TABLE queued_notice (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            device TEXT NOT NULL REFERENCES push_subscription ON DELETE CASCADE,
            key TEXT,
            kind TEXT NOT NULL,
            title TEXT NOT NULL,
            body TEXT NOT NULL,
            path TEXT NOT NULL,
            badge INTEGER,
            context TEXT,
            due_at INTEGER NOT NULL,
            lifetime REAL NOT NULL,
            send_at INTEGER NOT NULL,
            failures INTEGER NOT NULL,
            UNIQUE (device, key)
        ) STRICT;
        CREATE INDEX queued_notice_by_time ON queued_notice (send_at)
        """

    private static let tasks = """
        -- What task apps have said of a need, whose id it has. read_… is what was read from summary.
        CREATE TABLE client_task (
            household INTEGER NOT NULL REFERENCES household,
            id TEXT NOT NULL,
            version INTEGER NOT NULL,
            name TEXT NOT NULL,
            uid TEXT NOT NULL,
            named_version INTEGER,
            sequence INTEGER NOT NULL,
            clears_at INTEGER,
            summary TEXT,
            read_name TEXT,
            read_amount TEXT,
            read_remarks TEXT,
            description TEXT,
            extras TEXT,
            PRIMARY KEY (household, id)
        ) STRICT;
        CREATE INDEX client_task_by_version ON client_task (household, version);
        CREATE INDEX client_task_by_uid ON client_task (household, uid);
        CREATE INDEX client_task_clearing ON client_task (household, clears_at, id) WHERE clears_at IS NOT NULL;

        -- The tables from here on are derived or belong to devices, and go with their household or device.
        -- owner is a member with routes of their own, or empty. seen is a version of the log.
        CREATE TABLE task_mirror (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            household INTEGER NOT NULL REFERENCES household ON DELETE CASCADE,
            owner TEXT NOT NULL,
            seen INTEGER NOT NULL,
            UNIQUE (household, owner)
        ) STRICT;

        CREATE TABLE task_list (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            mirror INTEGER NOT NULL REFERENCES task_mirror ON DELETE CASCADE,
            list TEXT NOT NULL,
            store TEXT NOT NULL,
            name TEXT NOT NULL,
            rank INTEGER NOT NULL,
            counter INTEGER NOT NULL,
            tag TEXT NOT NULL,
            UNIQUE (mirror, list)
        ) STRICT;

        -- The tokens that a list had before.
        CREATE TABLE task_token (
            list INTEGER NOT NULL REFERENCES task_list ON DELETE CASCADE,
            counter INTEGER NOT NULL,
            tag TEXT NOT NULL,
            PRIMARY KEY (list, counter)
        ) STRICT, WITHOUT ROWID;

        -- need is the one that it is named after, and number its X-APPLE-SORT-ORDER. parts is JSON.
        CREATE TABLE task (
            list INTEGER NOT NULL REFERENCES task_list ON DELETE CASCADE,
            name TEXT NOT NULL,
            uid TEXT NOT NULL,
            etag TEXT NOT NULL,
            completed INTEGER NOT NULL,
            counter INTEGER NOT NULL,
            need TEXT NOT NULL,
            item TEXT NOT NULL,
            position REAL NOT NULL,
            number INTEGER NOT NULL,
            digest TEXT NOT NULL,
            parts TEXT NOT NULL,
            text TEXT NOT NULL,
            UNIQUE (list, name)
        ) STRICT;
        CREATE INDEX task_by_uid ON task (list, uid);
        CREATE INDEX task_by_item ON task (list, item);
        CREATE INDEX task_by_place ON task (list, position, item, number);
        CREATE INDEX task_by_counter ON task (list, counter);
        CREATE UNIQUE INDEX task_by_need ON task (need, list);

        -- A task as it was from counter until ended. It is a tombstone while no task has its name.
        CREATE TABLE past_task (
            list INTEGER NOT NULL REFERENCES task_list ON DELETE CASCADE,
            ended INTEGER NOT NULL,
            counter INTEGER NOT NULL,
            need TEXT NOT NULL,
            name TEXT NOT NULL,
            etag TEXT NOT NULL,
            parts TEXT NOT NULL,
            text TEXT NOT NULL
        ) STRICT;
        CREATE INDEX past_task_by_end ON past_task (list, ended, name);
        CREATE INDEX past_task_by_need ON past_task (need);

        -- The list's counter when the device last fetched texts from it.
        CREATE TABLE task_fetch (
            list INTEGER NOT NULL REFERENCES task_list ON DELETE CASCADE,
            device TEXT NOT NULL REFERENCES device ON DELETE CASCADE,
            counter INTEGER NOT NULL,
            PRIMARY KEY (device, list)
        ) STRICT, WITHOUT ROWID;

        -- A device's last write to a task. origin is the ETag that it began from, and text is empty for a deletion.
        CREATE TABLE sent_task (
            need TEXT NOT NULL,
            device TEXT NOT NULL REFERENCES device ON DELETE CASCADE,
            list INTEGER NOT NULL REFERENCES task_list ON DELETE CASCADE,
            counter INTEGER NOT NULL,
            origin TEXT,
            parts TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (device, need)
        ) STRICT;

        CREATE TABLE task_style (
            device TEXT NOT NULL REFERENCES device ON DELETE CASCADE,
            list TEXT NOT NULL,
            color TEXT,
            rank INTEGER,
            PRIMARY KEY (device, list)
        ) STRICT, WITHOUT ROWID
        """

    private static let notices = """
        -- TimerWatch explains these.
        ALTER TABLE timer ADD COLUMN followers TEXT;
        ALTER TABLE timer ADD COLUMN clock TEXT;
        ALTER TABLE timer ADD COLUMN clock_ahead REAL NOT NULL DEFAULT 0;

        -- The device's member is shopping there until ends_at. told counts the devices that heard at told_at.
        CREATE TABLE announcement (
            device TEXT NOT NULL REFERENCES device ON DELETE CASCADE,
            store TEXT NOT NULL,
            announced_at INTEGER NOT NULL,
            ends_at INTEGER NOT NULL,
            told_at INTEGER,
            told INTEGER,
            PRIMARY KEY (device, store)
        ) STRICT, WITHOUT ROWID;

        -- The last day on which the pantry was looked into for a device. mentions, separated by spaces, are
        -- what was about to expire then, which is not said again.
        CREATE TABLE food_note (
            device TEXT PRIMARY KEY REFERENCES device ON DELETE CASCADE,
            day TEXT NOT NULL,
            mentions TEXT NOT NULL
        ) STRICT
        """

    private static let syncs = """
        -- Until sync_ends_at, the device's user has seen the list only as it was at the counter before_sync.
        ALTER TABLE task_fetch ADD COLUMN before_sync INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE task_fetch ADD COLUMN sync_ends_at INTEGER
        """

    /// With the state in it, the index counts a list without a look at any row. Every add counts its list.
    private static let openNeeds = """
        DROP INDEX need_open;
        CREATE INDEX need_open ON need (household, list, item, id, state) WHERE state IN ('needed', 'checked')
        """

    /// Each line that is read asks for its own price, which would be a walk through the item's years of prices.
    private static let pricesOfNeeds = """
        CREATE INDEX price_by_need ON price (household, need, item, store, created)
        """
}

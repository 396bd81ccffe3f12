-- The PostgreSQL store: its tables, and a function for each job of store/job.h.
--
-- A room belongs to the server whose number is its `owner`. Taking a room raises its `epoch`,
-- which is the fence: a server writes only under the epoch that it was given.
--
-- Whoever changes a room first locks its row in `rooms`. Its owner waits a moment for that lock.
-- Any other is answered 'busy' and asks again. So a frozen server holds up no other's commit.

CREATE TABLE leases (
    owner bigint PRIMARY KEY,
    ends timestamptz NOT NULL,
    rules bigint NOT NULL, -- the version of the game's rules that its journals are written under
    -- The server's session, as pg_stat_activity names it.
    pid integer NOT NULL,
    backend_start timestamptz
);

-- Rooms that a server should let go of. It learns of them as it renews its lease.
CREATE TABLE handovers (
    owner bigint NOT NULL,
    code text COLLATE "C" NOT NULL,
    epoch bigint NOT NULL
);

-- The spare space lets a row be rewritten in its own page, with no change to the index.
CREATE TABLE rooms (
    code text COLLATE "C" PRIMARY KEY,
    owner bigint,
    epoch bigint NOT NULL DEFAULT 0,
    active_ms bigint NOT NULL,
    game_ms bigint NOT NULL DEFAULT 0,
    last_seq_0 bigint NOT NULL DEFAULT 0,
    last_seq_1 bigint NOT NULL DEFAULT 0,
    write_count bigint NOT NULL DEFAULT 0
) WITH (fillfactor = 70);

CREATE TABLE seats (
    code text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
    seat bigint CHECK (seat IN (0, 1)),
    name bytea NOT NULL, -- UTF-8, whatever the database's encoding
    token_hash bytea NOT NULL,
    taken_ms bigint NOT NULL,
    PRIMARY KEY (code, seat)
);
CREATE INDEX seats_by_token ON seats (token_hash);

CREATE TABLE hosts (
    code text COLLATE "C" PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    seat bigint NOT NULL,
    history bytea
);

CREATE TABLE snapshots (
    code text COLLATE "C" PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    save bytea NOT NULL
);

CREATE TABLE journal (
    code text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
    number bigint,
    records bytea NOT NULL,
    PRIMARY KEY (code, number)
);

CREATE TABLE media (
    code text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
    name text,
    bytes bytea NOT NULL,
    PRIMARY KEY (code, name)
);
-- JPEG and MP3 do not compress.
ALTER TABLE media ALTER bytes SET STORAGE EXTERNAL;

-- ---- Leases ------------------------------------------------------------------------------------

-- A server that froze or was cut off inside a transaction still holds its locks. Once its lease
-- has run out, any other ends its session.
CREATE FUNCTION end_lapsed_leases() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM leases WHERE ends < now()) THEN
        PERFORM pg_terminate_backend(pid)
        FROM leases JOIN pg_stat_activity USING (pid, backend_start)
        WHERE ends < now() AND usename = session_user;

        DELETE FROM leases
        WHERE owner IN (SELECT owner FROM leases WHERE ends < now() FOR UPDATE SKIP LOCKED);
    END IF;
END $$;

CREATE FUNCTION renew_lease(job_owner bigint, job_lease_ms bigint, job_wall_ms bigint,
                            job_rules bigint, OUT outcome text, OUT handovers text)
LANGUAGE plpgsql AS $$
DECLARE
    new_end timestamptz = now() + job_lease_ms * interval '1 millisecond';
BEGIN
    -- Its rooms would expire in mid-game, or it would take everyone's to have.
    IF abs(job_wall_ms / 1000 - extract(epoch FROM now())) > 60 * 60 THEN
        RAISE 'this server''s clock is over an hour from PostgreSQL''s';
    END IF;
    UPDATE leases SET ends = new_end WHERE owner = job_owner;
    IF NOT FOUND THEN
        INSERT INTO leases
        SELECT job_owner, new_end, job_rules, pid, backend_start
        FROM pg_stat_get_activity(pg_backend_pid());
    END IF;
    PERFORM end_lapsed_leases();

    -- It may have taken a room back since it was asked for.
    WITH asked AS (DELETE FROM handovers WHERE owner = job_owner RETURNING code, epoch)
    SELECT 'done', string_agg(code, ' ') INTO outcome, handovers
    FROM asked
    WHERE NOT EXISTS (SELECT FROM rooms
                      WHERE code = asked.code AND owner = job_owner AND epoch > asked.epoch);
END $$;

CREATE FUNCTION ask_for_handover(room rooms) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO handovers
    SELECT owner, room.code, room.epoch FROM leases WHERE owner = room.owner
    EXCEPT SELECT * FROM handovers WHERE code = room.code;
END $$;

-- ---- Seats -------------------------------------------------------------------------------------

CREATE FUNCTION put_holder(job_code text, job_wall_ms bigint, job_seat bigint, job_name bytea,
                           job_hash bytea) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO seats VALUES (job_code, job_seat, job_name, job_hash, job_wall_ms)
    ON CONFLICT (code, seat) DO UPDATE
    SET name = job_name, token_hash = job_hash, taken_ms = job_wall_ms;
    UPDATE rooms SET active_ms = job_wall_ms WHERE code = job_code;
END $$;

CREATE FUNCTION create_room(job_code text, job_wall_ms bigint, job_seat bigint, job_name bytea,
                            job_hash bytea, job_snapshot bytea, job_history bytea,
                            OUT outcome text) LANGUAGE plpgsql AS $$
BEGIN
    -- A conflict would wait for whoever is writing to that room.
    INSERT INTO rooms (code, active_ms)
    SELECT job_code, job_wall_ms WHERE NOT EXISTS (SELECT FROM rooms WHERE code = job_code)
    ON CONFLICT DO NOTHING;
    IF NOT FOUND THEN
        outcome = 'taken';
        RETURN;
    END IF;
    INSERT INTO snapshots VALUES (job_code, job_snapshot);
    INSERT INTO hosts VALUES (job_code, job_seat, job_history);
    PERFORM put_holder(job_code, job_wall_ms, job_seat, job_name, job_hash);
    outcome = 'done';
END $$;

CREATE FUNCTION join_room(job_code text, job_wall_ms bigint, job_expiry_ms bigint, job_owner bigint,
                          job_name bytea, job_hash bytea, OUT outcome text, OUT seat bigint,
                          OUT taken_ms_0 bigint, OUT taken_ms_1 bigint) LANGUAGE plpgsql AS $$
DECLARE
    room rooms;
BEGIN
    IF NOT EXISTS (SELECT FROM rooms WHERE code = job_code AND active_ms > job_expiry_ms) THEN
        outcome = 'not_found';
        RETURN;
    END IF;
    SELECT * INTO room FROM rooms WHERE code = job_code FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        outcome = 'busy';
        RETURN;
    END IF;
    taken_ms_0 = (SELECT taken_ms FROM seats WHERE code = job_code AND seats.seat = 0);
    taken_ms_1 = (SELECT taken_ms FROM seats WHERE code = job_code AND seats.seat = 1);
    IF taken_ms_0 IS NULL OR taken_ms_1 IS NULL THEN
        seat = CASE WHEN taken_ms_0 IS NULL THEN 0 ELSE 1 END;
        PERFORM put_holder(job_code, job_wall_ms, seat, job_name, job_hash);
        outcome = 'done';
        RETURN;
    END IF;
    -- Only the server that has a room can hear a knock, so the partner is sent to this one.
    IF room.owner <> job_owner THEN
        UPDATE rooms SET owner = NULL WHERE code = job_code;
        PERFORM ask_for_handover(room);
    END IF;
    outcome = 'taken';
END $$;

-- With an empty code, any room will do.
CREATE FUNCTION room_of_token(job_code text, job_expiry_ms bigint, job_hash bytea)
RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN (SELECT code FROM seats JOIN rooms USING (code)
            WHERE token_hash = job_hash AND job_code IN ('', code) AND active_ms > job_expiry_ms
            LIMIT 1);
END $$;

-- ---- Taking a room -----------------------------------------------------------------------------

-- A journal plays back only under the rules that wrote it. So in an upgrade that changes those, a
-- live owner is left to store a snapshot first.
CREATE FUNCTION must_be_handed_over(room rooms, job_owner bigint)
RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN EXISTS (SELECT FROM leases AS its, leases AS ours
                   WHERE its.owner = room.owner AND ours.owner = job_owner
                         AND its.rules <> ours.rules AND its.ends > now())
           AND EXISTS (SELECT FROM journal WHERE code = room.code);
END $$;

CREATE TYPE claim AS (
    outcome text, code text, seat bigint, name bytea, epoch bigint,
    game_ms bigint, last_seq_0 bigint, last_seq_1 bigint, snapshot bytea, journal bytea,
    is_host boolean, history bytea
);

CREATE FUNCTION claim_room(job_code text, job_wall_ms bigint, job_expiry_ms bigint, job_hash bytea,
                           job_owner bigint, job_held_epoch bigint)
RETURNS claim LANGUAGE plpgsql AS $$
DECLARE
    answer claim;
    room rooms;
BEGIN
    answer.outcome = 'not_found';
    IF room_of_token(job_code, job_expiry_ms, job_hash) IS DISTINCT FROM job_code THEN
        RETURN answer;
    END IF;
    -- Each statement after this lock sees all that the last owner wrote.
    SELECT * INTO room FROM rooms WHERE code = job_code FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        answer.outcome = 'busy';
        RETURN answer;
    END IF;
    SELECT seat, name INTO answer.seat, answer.name
    FROM seats WHERE code = job_code AND token_hash = job_hash;
    IF NOT FOUND THEN
        RETURN answer;
    END IF;

    answer.epoch = room.epoch;
    IF room.owner IS DISTINCT FROM job_owner THEN
        PERFORM ask_for_handover(room);
        IF must_be_handed_over(room, job_owner) THEN
            answer.outcome = 'busy';
            RETURN answer;
        END IF;
        answer.epoch = room.epoch + 1;
    END IF;
    UPDATE rooms SET owner = job_owner, epoch = answer.epoch, active_ms = job_wall_ms
    WHERE code = job_code;

    IF answer.epoch <> job_held_epoch THEN
        answer.game_ms = room.game_ms;
        answer.last_seq_0 = room.last_seq_0;
        answer.last_seq_1 = room.last_seq_1;
        answer.snapshot = (SELECT save FROM snapshots WHERE code = job_code);
        answer.journal = (SELECT string_agg(records, '' ORDER BY number)
                          FROM journal WHERE code = job_code);
    END IF;
    answer.code = job_code;
    answer.outcome = 'done';
    RETURN answer;
END $$;

CREATE FUNCTION vouch(job_code text, job_wall_ms bigint, job_expiry_ms bigint, job_hash bytea,
                      job_owner bigint, job_held_epoch bigint)
RETURNS claim LANGUAGE plpgsql AS $$
DECLARE
    answer claim = claim_room(coalesce(room_of_token(job_code, job_expiry_ms, job_hash), ''),
                              job_wall_ms, job_expiry_ms, job_hash, job_owner, job_held_epoch);
BEGIN
    SELECT true, history INTO answer.is_host, answer.history
    FROM hosts WHERE code = answer.code AND seat = answer.seat;
    RETURN answer;
END $$;

-- ---- Writing, behind the fence -----------------------------------------------------------------

CREATE FUNCTION await_own_room(job_code text, job_epoch bigint)
RETURNS boolean LANGUAGE plpgsql SET lock_timeout = '200ms' AS $$
BEGIN
    PERFORM FROM rooms WHERE code = job_code AND epoch = job_epoch FOR NO KEY UPDATE;
    RETURN FOUND;
EXCEPTION WHEN lock_not_available THEN
    RETURN false;
END $$;

-- It locks the room. One that another server keeps locked counts as lost, and only a transaction
-- that has not been held up yet waits to see.
CREATE FUNCTION is_still_owned(job_code text, job_epoch bigint)
RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM rooms WHERE code = job_code AND epoch = job_epoch FOR NO KEY UPDATE SKIP LOCKED;
    IF FOUND THEN
        RETURN true;
    END IF;
    RETURN clock_timestamp() < now() + '200ms' AND await_own_room(job_code, job_epoch);
END $$;

CREATE FUNCTION write_room(job_code text, job_epoch bigint, job_game_ms bigint,
                           job_active_ms bigint, job_last_seq_0 bigint, job_last_seq_1 bigint,
                           job_snapshot bytea, job_journal bytea, OUT outcome text)
LANGUAGE plpgsql AS $$
DECLARE
    write_number bigint;
BEGIN
    IF NOT is_still_owned(job_code, job_epoch) THEN
        outcome = 'not_found';
        RETURN;
    END IF;
    UPDATE rooms
    SET game_ms = job_game_ms, active_ms = greatest(active_ms, job_active_ms),
        last_seq_0 = job_last_seq_0, last_seq_1 = job_last_seq_1, write_count = write_count + 1
    WHERE code = job_code
    RETURNING write_count INTO write_number;
    IF job_snapshot <> '' THEN
        UPDATE snapshots SET save = job_snapshot WHERE code = job_code;
        DELETE FROM journal WHERE code = job_code;
    END IF;
    IF job_journal <> '' THEN
        INSERT INTO journal VALUES (job_code, write_number, job_journal);
    END IF;
    outcome = 'done';
END $$;

CREATE FUNCTION reseat(job_code text, job_epoch bigint, job_wall_ms bigint, job_seat bigint,
                       job_name bytea, job_hash bytea, OUT outcome text) LANGUAGE plpgsql AS $$
BEGIN
    IF is_still_owned(job_code, job_epoch) THEN
        PERFORM put_holder(job_code, job_wall_ms, job_seat, job_name, job_hash);
        outcome = 'done';
    ELSE
        outcome = 'not_found';
    END IF;
END $$;

-- ---- Pictures and songs ------------------------------------------------------------------------

CREATE FUNCTION keep_media(job_code text, job_epoch bigint, job_file text, job_media bytea,
                           job_most_files bigint, job_most_bytes bigint, job_media_limit bigint,
                           OUT outcome text) LANGUAGE plpgsql AS $$
BEGIN
    IF NOT is_still_owned(job_code, job_epoch) THEN
        outcome = 'not_found';
    ELSIF EXISTS (SELECT FROM media WHERE code = job_code AND name = job_file) THEN
        outcome = 'done';
    ELSIF (SELECT count(*) >= job_most_files
                  OR coalesce(sum(length(bytes)), 0) + length(job_media) > job_most_bytes
           FROM media WHERE code = job_code) THEN
        outcome = 'taken';
    ELSIF (SELECT coalesce(sum(length(bytes)), 0) FROM media) + length(job_media)
          > job_media_limit THEN
        outcome = 'no_space';
    ELSE
        INSERT INTO media VALUES (job_code, job_file, job_media);
        outcome = 'done';
    END IF;
END $$;

CREATE FUNCTION fetch_media(job_code text, job_expiry_ms bigint, job_hash bytea, job_file text,
                            OUT outcome text, OUT media bytea) LANGUAGE plpgsql AS $$
DECLARE
    room_code text = room_of_token(job_code, job_expiry_ms, job_hash);
BEGIN
    outcome = CASE WHEN room_code IS NULL THEN 'not_found' ELSE 'done' END;
    SELECT bytes INTO media FROM media WHERE code = room_code AND name = job_file;
END $$;

-- ---- Expiry ------------------------------------------------------------------------------------

-- A few rooms at a time, as players wait for this transaction too. A room must be old by this
-- clock as well, or one server with a wrong date would delete everyone's games.
CREATE FUNCTION sweep(job_wall_ms bigint, job_expiry_ms bigint, OUT outcome text,
                      OUT room_count bigint) LANGUAGE plpgsql AS $$
DECLARE
    at_once constant bigint = 100;
    ahead_ms bigint = greatest(job_wall_ms - extract(epoch FROM now()) * 1000, 0);
    deleted_count bigint;
BEGIN
    DELETE FROM rooms
    WHERE code IN (SELECT code FROM rooms WHERE active_ms <= job_expiry_ms - ahead_ms
                   LIMIT at_once FOR UPDATE SKIP LOCKED);
    GET DIAGNOSTICS deleted_count = ROW_COUNT;
    IF deleted_count = at_once THEN
        outcome = 'busy';
        RETURN;
    END IF;
    DELETE FROM handovers
    WHERE ctid IN (SELECT ctid FROM handovers WHERE owner NOT IN (SELECT owner FROM leases)
                   FOR UPDATE SKIP LOCKED);
    SELECT 'done', count(*) INTO outcome, room_count FROM rooms;
END $$;

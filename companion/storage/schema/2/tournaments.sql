-- A finished tournament keeps its winners, a season ends at a fixed time, and one with no members is open to all.
UPDATE tournaments SET state = json_set(
    json_remove(state, '$.requests'),
    '$.winners', json_extract(iif(json_valid(headline), headline, '{"winners": []}'), '$.winners'),
    '$.closes_at', CAST(strftime('%s', json_extract(state, '$.days[1]'), '+1 day', 'utc') AS REAL),
    '$.is_open', json(iif(json_array_length(state, '$.sides'), 'false', 'true')),
    '$.games_needed', NULL,
    '$.late', json_array(),
    '$.dropped', json_array()
) WHERE json_valid(state);

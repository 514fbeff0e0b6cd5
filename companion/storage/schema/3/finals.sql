-- A tournament that had ended keeps its champion: nobody is asked, afterwards, whether they want a final.
UPDATE tournaments SET state = json_set(state, '$.final_declined', json('true'))
WHERE CASE WHEN json_valid(state) THEN
    json_array_length(state, '$.winners') > 0
    OR json_extract(state, '$.stopped')
    OR json_extract(state, '$.closes_at') <= CAST(strftime('%s', 'now') AS REAL)
END;

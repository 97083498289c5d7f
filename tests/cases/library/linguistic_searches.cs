// Searches by culture pass over what is ignored, and take a letter together with its marks.
string[] texts = ["ani\u00ADmal", "\uFEFFname,age", "cafe\u0301 caf\u00E9", "cafe", "a\0b\0", ""];
string[] values = ["im", "\u00AD", "\u00ADm", "name", "e", "\u00E9", "e\u0301", "ab", "b", "\0"];
foreach (string text in texts)
    Console.WriteLine(string.Join(' ', values.Select(value =>
        $"{text.IndexOf(value)},{text.LastIndexOf(value)}{(text.StartsWith(value) ? "S" : "")}{(text.EndsWith(value) ? "E" : "")}{(text.Contains(value) ? "C" : "")}")));

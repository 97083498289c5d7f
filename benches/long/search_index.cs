// Indexes generated documents by their words, and answers queries of several words.
using System.Text;
using System.Text.RegularExpressions;

var random = new Random(17);
string[] vocabulary = [.. Enumerable.Range(0, 20_000).Select(_ => Word())];
var words = new Regex(@"\b[A-Za-z]{3,}\b");
long checksum = 0;
for (int edition = 0; edition < 8; edition++)
{
    var index = new Dictionary<string, HashSet<int>>(StringComparer.OrdinalIgnoreCase);
    for (int document = 0; document < 2000; document++)
    {
        foreach (Match match in words.Matches(Document()))
        {
            if (!index.TryGetValue(match.Value, out HashSet<int>? holders))
                index[match.Value] = holders = [];
            holders.Add(document);
        }
    }
    for (int query = 0; query < 20_000; query++)
    {
        HashSet<int> first = index.GetValueOrDefault(Common()) ?? [];
        HashSet<int> second = index.GetValueOrDefault(Common().ToUpperInvariant()) ?? [];
        checksum += first.Where(second.Contains).Order().Take(3).Sum();
    }
}
Console.WriteLine(checksum);

string Word() => new([.. Enumerable.Range(0, random.Next(2, 10)).Select(_ => (char)('a' + random.Next(26)))]);

string Common() => vocabulary[random.Next(1 + random.Next(1 + random.Next(vocabulary.Length)))];

string Document()
{
    var text = new StringBuilder();
    for (int i = 0; i < 300; i++)
        text.Append(Common()).Append(random.Next(9) == 0 ? $", {random.Next(2000)}. " : " ");
    return text.ToString();
}

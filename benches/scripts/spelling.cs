// A spelling corrector: counts the words of a text, then mends typos by trying every edit or two.
using System.Text;

const string Letters = "abcdefghijklmnopqrstuvwxyz";
var random = new Random(8);
string[] onsets = ["b", "br", "c", "ch", "d", "f", "g", "l", "m", "n", "p", "pl", "r", "s", "st", "t", "th", "w"];
string[] rimes = ["a", "an", "ar", "e", "en", "er", "i", "ing", "o", "on", "ou", "u"];

string[] vocabulary = Enumerable.Range(0, 6000).Select(_ => InventWord()).Distinct().ToArray();
var corpus = new StringBuilder();
for (int sentence = 0; sentence < 5000; sentence++)
{
    string words = string.Join(' ', Enumerable.Range(0, random.Next(4, 14)).Select(_ => CommonWord()));
    corpus.Append(char.ToUpper(words[0])).Append(words[1..]).Append(sentence % 5 == 0 ? "?\n" : ". ");
}

var frequency = new Dictionary<string, int>();
foreach (string word in corpus.ToString().ToLowerInvariant().Split([' ', '.', '?', '\n'], StringSplitOptions.RemoveEmptyEntries))
    frequency[word] = frequency.GetValueOrDefault(word) + 1;
Console.WriteLine($"{frequency.Values.Sum()} words, {frequency.Count} different");

int right = 0, unknown = 0;
const int Trials = 120;
for (int trial = 0; trial < Trials; trial++)
{
    string intended = CommonWord();
    string typed = Mistype(trial % 10 == 0 ? Mistype(intended) : intended);
    string? corrected = Correct(typed);
    if (corrected == intended)
        right++;
    else if (corrected is null)
        unknown++;
    if (trial % 15 == 0)
        Console.WriteLine($"{typed,-14} -> {corrected ?? "?",-14} {(corrected == intended ? "ok" : $"wanted {intended}")}");
}
Console.WriteLine($"{right} of {Trials} right, {unknown} with no suggestion");

var anagrams = frequency.Keys.GroupBy(word => new string([.. word.Order()])).MaxBy(group => group.Count())!;
Console.WriteLine($"Most anagrams: {string.Join(", ", anagrams.Order(StringComparer.Ordinal))}");

string InventWord() => string.Concat(Enumerable.Range(0, random.Next(2, 4)).Select(_ => onsets[random.Next(onsets.Length)] + rimes[random.Next(rimes.Length)]));

string CommonWord() => vocabulary[random.Next(random.Next(vocabulary.Length) + 1)];

string Mistype(string word)
{
    var typos = Edits(word).ToList();
    return typos[random.Next(typos.Count)];
}

string? Correct(string word) => Likeliest([word]) ?? Likeliest(Edits(word)) ?? Likeliest(Edits(word).Distinct().SelectMany(Edits));

string? Likeliest(IEnumerable<string> candidates) => candidates.Where(frequency.ContainsKey).MaxBy(word => frequency[word]);

static IEnumerable<string> Edits(string word)
{
    for (int i = 0; i <= word.Length; i++)
    {
        string left = word[..i], right = word[i..];
        if (right.Length > 0)
            yield return left + right[1..];
        if (right.Length > 1)
            yield return left + right[1] + right[0] + right[2..];
        foreach (char letter in Letters)
        {
            if (right.Length > 0)
                yield return left + letter + right[1..];
            yield return left + letter + right;
        }
    }
}

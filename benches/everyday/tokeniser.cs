// Parses JSON-like text into boxed values, lists and dictionaries, and walks the result.
using System.Text;

var random = new Random(37);
string Make(int depth) => (depth == 0 ? random.Next(2) : 2 + random.Next(2)) switch
{
    0 => random.Next(100_000).ToString(),
    1 => $"\"text{random.Next(1000)}\"",
    2 => "[" + string.Join(", ", Enumerable.Range(0, 5).Select(_ => Make(depth - 1))) + "]",
    _ => "{" + string.Join(", ", Enumerable.Range(0, 5).Select(i => $"\"key{i}\": {Make(depth - 1)}")) + "}",
};
string text = Make(6);
long total = 0;
for (int round = 0; round < 300; round++)
    total += Weigh(new Parser(text).Value());
Console.WriteLine(total);

static long Weigh(object value) => value switch
{
    int number => number,
    string word => word.Length,
    IDictionary<string, object> members => members.Values.Sum(Weigh),
    IEnumerable<object> items => items.Sum(Weigh),
    _ => 0,
};

class Parser(string text)
{
    int position;

    public object Value()
    {
        if (Take('['))
        {
            var items = new List<object>();
            while (!Take(']'))
                items.Add(Value());
            return items;
        }
        if (Take('{'))
        {
            var members = new Dictionary<string, object>();
            while (!Take('}'))
                members[(string)Value()] = Value();
            return members;
        }
        if (Take('"'))
        {
            var word = new StringBuilder();
            while (text[position++] is not '"' and var c)
                word.Append(c);
            return word.ToString();
        }
        int number = 0;
        while (char.IsDigit(text[position]))
            number = number * 10 + text[position++] - '0';
        return number;
    }

    bool Take(char wanted)
    {
        while (char.IsWhiteSpace(text[position]) || text[position] is ',' or ':')
            position++;
        bool found = text[position] == wanted;
        position += found ? 1 : 0;
        return found;
    }
}

// Writes a catalogue as JSON, parses it back into records, queries it, and checks that it survives the round trip.
using System.Globalization;
using System.Text;

var random = new Random(5);
string[] tags = ["new", "sale", "eco", "\"classic\"", "import\\export", "bulk"];
var catalogue = new JsonArray(Enumerable.Range(1, 6000).Select(Json (id) => new JsonObject(new()
{
    ["id"] = new JsonNumber(id),
    ["name"] = new JsonString($"Item {id}\n{(char)('A' + id % 26)} series"),
    ["price"] = new JsonNumber(random.Next(50, 50_000) / 100.0),
    ["inStock"] = new JsonBool(random.Next(4) > 0),
    ["tags"] = new JsonArray([.. tags.Where(_ => random.Next(3) == 0).Select(tag => new JsonString(tag))]),
    ["size"] = id % 7 == 0 ? new JsonNull() : new JsonObject(new() { ["w"] = new JsonNumber(random.Next(90)), ["h"] = new JsonNumber(random.Next(90)) }),
})).ToList());

string text = catalogue.ToJson();
var parsed = (JsonArray)new JsonParser(text).ParseDocument();
Console.WriteLine($"{text.Length} characters; the round trip is {(parsed.ToJson() == text ? "exact" : "broken")}");

var items = parsed.Items.Cast<JsonObject>().ToList();
var inStock = items.Where(item => item["inStock"] is JsonBool(true));
Console.WriteLine($"In stock: {inStock.Sum(item => ((JsonNumber)item["price"]).Value):F2}");
Console.WriteLine($"Without a size: {items.Count(item => item["size"] is JsonNull)}");
foreach (var (tag, count) in items.SelectMany(item => ((JsonArray)item["tags"]).Items).CountBy(tag => tag).OrderByDescending(p => p.Value))
    Console.WriteLine($"  {tag.ToJson()}: {count}");

foreach (string bad in new[] { "[1, 2", "{\"a\" 1}", "[tru]", "{} {}" })
{
    try
    {
        new JsonParser(bad).ParseDocument();
    }
    catch (FormatException error)
    {
        Console.WriteLine($"{bad}: {error.Message}");
    }
}

abstract record Json
{
    public string ToJson() => Write(new StringBuilder()).ToString();

    StringBuilder Write(StringBuilder output)
    {
        switch (this)
        {
            case JsonNumber(var number):
                return output.Append(number.ToString(CultureInfo.InvariantCulture));
            case JsonBool(var flag):
                return output.Append(flag ? "true" : "false");
            case JsonString(var text):
                return output.Append(Quote(text));
            case JsonArray(var items):
                output.Append('[');
                foreach (var (index, item) in items.Index())
                    item.Write(output.Append(index > 0 ? ", " : ""));
                return output.Append(']');
            case JsonObject(var members):
                output.Append('{');
                foreach (var (index, member) in members.Index())
                    member.Value.Write(output.Append(index > 0 ? ", " : "").Append(Quote(member.Key)).Append(": "));
                return output.Append('}');
            default:
                return output.Append("null");
        }
    }

    static string Quote(string text) => '"' + text.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("\n", "\\n") + '"';
}

record JsonNull : Json;
record JsonBool(bool Value) : Json;
record JsonNumber(double Value) : Json;
record JsonString(string Value) : Json;
record JsonArray(List<Json> Items) : Json;
record JsonObject(Dictionary<string, Json> Members) : Json
{
    public Json this[string name] => Members[name];
}

class JsonParser(string text)
{
    int position;

    public Json ParseDocument()
    {
        var value = ParseValue();
        return Peek() == '\0' ? value : throw Error("the end");
    }

    Json ParseValue() => Peek() switch
    {
        '{' => ParseObject(),
        '[' => ParseArray(),
        '"' => new JsonString(ParseString()),
        '-' or (>= '0' and <= '9') => ParseNumber(),
        _ when Accept("true") => new JsonBool(true),
        _ when Accept("false") => new JsonBool(false),
        _ when Accept("null") => new JsonNull(),
        _ => throw Error("a value"),
    };

    JsonObject ParseObject()
    {
        var members = new Dictionary<string, Json>();
        ParseList("{", "}", () =>
        {
            string name = ParseString();
            Expect(":");
            members[name] = ParseValue();
        });
        return new JsonObject(members);
    }

    JsonArray ParseArray()
    {
        var items = new List<Json>();
        ParseList("[", "]", () => items.Add(ParseValue()));
        return new JsonArray(items);
    }

    void ParseList(string open, string close, Action parseItem)
    {
        Expect(open);
        if (Accept(close))
            return;
        do
            parseItem();
        while (Accept(","));
        Expect(close);
    }

    string ParseString()
    {
        Expect("\"");
        var value = new StringBuilder();
        while (position < text.Length && text[position] != '"')
        {
            char c = text[position++];
            if (c == '\\')
                c = text[position++] switch { 'n' => '\n', 't' => '\t', var other => other };
            value.Append(c);
        }
        Expect("\"");
        return value.ToString();
    }

    JsonNumber ParseNumber()
    {
        int start = position;
        while (position < text.Length && "+-.eE0123456789".Contains(text[position]))
            position++;
        return new JsonNumber(double.Parse(text[start..position], CultureInfo.InvariantCulture));
    }

    char Peek()
    {
        while (position < text.Length && char.IsWhiteSpace(text[position]))
            position++;
        return position < text.Length ? text[position] : '\0';
    }

    bool Accept(string token)
    {
        Peek();
        if (!text.AsSpan(position).StartsWith(token))
            return false;
        position += token.Length;
        return true;
    }

    void Expect(string token)
    {
        if (!Accept(token))
            throw Error($"'{token}'");
    }

    FormatException Error(string expected) => new($"expected {expected} at {position}");
}

// Turns a handbook in Markdown into HTML, with a table of contents.
using System.Text;

const string Chapter = """
    # Chapter {0}: Getting *started*

    Install the **tool** with `setup --level {0}` and read the [guide](https://example.org/guide/{0}).
    Sizes < 10 & counts > {0} are *usually **quite** safe*, but a lone * is only a star.

    ## Steps, part {0}

    - Open the `config` file
    - Set **retries** to {0}
    - Save it, then see [what's next](#next)

    > Keep a backup of *everything*.

    ```
    if (a < b && b > {0}) return "done";
    ```

    """;

string handbook = string.Join("\n", Enumerable.Range(1, 400).Select(number => string.Format(Chapter, number)));
var converter = new Converter();
string html = converter.Convert(handbook);

Console.WriteLine(html[..html.IndexOf("<h1", 1, StringComparison.Ordinal)]);
foreach (var heading in converter.Headings.TakeLast(4))
    Console.WriteLine($"{"".PadLeft(heading.Level * 2)}{heading.Title} (#{heading.Anchor})");
Console.WriteLine($"{handbook.Length} characters became {html.Length}, in {html.Count(c => c == '\n')} lines");

record Heading(int Level, string Title, string Anchor);

class Converter
{
    readonly StringBuilder html = new();

    public List<Heading> Headings { get; } = [];

    public string Convert(string markdown)
    {
        var lines = new Queue<string>(markdown.Split('\n').Select(line => line.TrimEnd()));
        while (lines.TryPeek(out string? line))
        {
            if (line.Length == 0)
            {
                lines.Dequeue();
            }
            else if (line.StartsWith('#'))
            {
                AddHeading(lines.Dequeue());
            }
            else if (line == "```")
            {
                lines.Dequeue();
                html.AppendLine($"<pre>{Escape(string.Join('\n', TakeWhile(lines, l => l != "```")))}</pre>");
                lines.TryDequeue(out _);
            }
            else if (line.StartsWith("- "))
            {
                html.AppendLine("<ul>");
                foreach (string item in TakeWhile(lines, l => l.StartsWith("- ")))
                    html.AppendLine($"  <li>{Inline(item[2..])}</li>");
                html.AppendLine("</ul>");
            }
            else
            {
                string tag = line.StartsWith('>') ? "blockquote" : "p";
                var text = TakeWhile(lines, l => l.Length > 0).Select(l => l.TrimStart('>', ' '));
                html.AppendLine($"<{tag}>{Inline(string.Join(' ', text))}</{tag}>");
            }
        }
        return html.ToString();
    }

    void AddHeading(string line)
    {
        int level = line.TakeWhile(c => c == '#').Count();
        string title = line[level..].Trim();
        string anchor = string.Concat(title.ToLower().Replace(' ', '-').Where(c => char.IsLetterOrDigit(c) || c == '-'));
        Headings.Add(new Heading(level, title, anchor));
        html.AppendLine($"<h{level} id=\"{anchor}\">{Inline(title)}</h{level}>");
    }

    static IEnumerable<string> TakeWhile(Queue<string> lines, Predicate<string> belongs)
    {
        while (lines.Count > 0 && belongs(lines.Peek()))
            yield return lines.Dequeue();
    }

    static string Inline(string text)
    {
        var output = new StringBuilder();
        var open = new Stack<string>();
        for (int i = 0; i < text.Length; i++)
        {
            switch (text[i])
            {
                case '`' when text.IndexOf('`', i + 1) is > 0 and var end:
                    output.Append("<code>").Append(Escape(text[(i + 1)..end])).Append("</code>");
                    i = end;
                    break;
                case '[' when text.IndexOf("](", i, StringComparison.Ordinal) is > 0 and var middle:
                    int close = text.IndexOf(')', middle);
                    output.Append($"<a href=\"{text[(middle + 2)..close]}\">{Inline(text[(i + 1)..middle])}</a>");
                    i = close;
                    break;
                case '*':
                    string tag = text.AsSpan(i).StartsWith("**") ? "strong" : "em";
                    i += tag == "strong" ? 1 : 0;
                    if (open.TryPeek(out string? innermost) && innermost == tag)
                    {
                        output.Append($"</{open.Pop()}>");
                    }
                    else if (i + 1 < text.Length && text[i + 1] != ' ')
                    {
                        open.Push(tag);
                        output.Append($"<{tag}>");
                    }
                    else
                    {
                        output.Append('*');
                    }
                    break;
                case '<' or '>' or '&':
                    output.Append(Escape(text[i].ToString()));
                    break;
                default:
                    output.Append(text[i]);
                    break;
            }
        }
        return output.ToString();
    }

    static string Escape(string text) => text.Replace("&", "&amp;").Replace("<", "&lt;").Replace(">", "&gt;");
}

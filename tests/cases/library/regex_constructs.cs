// Each construct of .NET's patterns, with every capture of every group, and the messages for bad patterns.
using System.Text.RegularExpressions;

Show(@"(a|ab)(c|bcd)(d*)", "abcd");
Show(@"(a*)*b", "aab");
Show(@"(a*)+", "b");
Show(@"(a?){3}b", "ab");
Show(@"(?:(a)|b)*", "ab");
Show(@"(ab){1,2}?c", "ababc");
Show(@"x{2,}?y|x{,2}", "xxxy x{,2}");
Show(@"(?>a+)a|(?>b+)c", "aaa bbc");
Show(@"(?<=(\w+)-)\d", "ab-1 cd-2");
Show(@"(?<!\d{2})x(?!(y))", "12x 1x xy");
Show(@"(?=(\w+))\1:", "key:");
Show(@"^(?:(?<open>\()|(?<inside-open>\))|[^()])*(?(open)(?!))$", "(a(b)c)");
Show(@"^(?:(?<open>\()|(?<-open>\))|[^()])*(?(open)(?!))$", "((a)");
Show(@"(<)?\w+(?(1)>|;)", "<a> b; <c;");
Show(@"(?(\d)\d{2}|[a-z])", "12a3");
Show(@"(?<n>a)(?<2>b)(c)(?'n'd)\k<n>\2", "abcddb");
Show(@"(?i)stra(?-i:SS)e|[^a-z]", "STRASSE strasse 7");
Show(@"(?x) \d + # digits
       \ [ ]", "12  ");
Show(@"[a-z-[aeiou]]+|[]x]|[\d-]+", "strong ]1-2");
Show(@"\p{Lu}\p{Ll}+|\P{L}+|\p{IsGreek}", "Émile, 42 λ");
Show(@"\x41\u0042\103\cI\e?", "ABC\t");
Show(@"\Ga", "aaba");
Show(@"\B\w|\s$", "ab c \n");
Show(@"(\d)(\d+?)", "12345", RegexOptions.RightToLeft);
Show(@"\1(\w)", "xaab", RegexOptions.RightToLeft);
Show(@"(a)(?<b>b)", "ab", RegexOptions.ExplicitCapture);
Show(@"(\w)\1", "Aa éÉ", RegexOptions.IgnoreCase);
Show(@"\w+", "aé1", RegexOptions.ECMAScript);

Console.WriteLine(Regex.Replace("a-b", @"(?<l>\w)-(\w)", "[$1|${l}|$2|$3|$`|$'|$+|$_|${1}0|${x}|$]"));
Console.WriteLine(Regex.Replace("abc", "", "-") + Regex.Replace("abc", "b*", "-", RegexOptions.RightToLeft));
Console.WriteLine(string.Join("|", Regex.Split("abc", "")) + " " + string.Join("|", new Regex(",").Split("a,b,c", 2)));
Console.WriteLine(string.Join("|", Regex.Split("a1b2c", @"(\d)|(x)", RegexOptions.RightToLeft)));
Console.WriteLine(Regex.Unescape(@"a\.b\x41\\") + Regex.Escape("a b\t#]}"));
Console.WriteLine(new Regex("^b$").Match("abc", 1, 1).Success + " " + new Regex("^b").Match("abc", 1).Success);
Console.WriteLine(Regex.Match(new string('a', 200_000) + "b", "(?:a|c)*b").Length);

foreach (string bad in new[] { "a)", "*a", "a**", "[a", "[b-a]", @"a\", @"\q", @"\2", @"\k<x>", "a{2,1}", "(?z)", @"\p{Xy}", @"\xZZ", "(?#", "(?<>a)" })
{
    try
    {
        Console.WriteLine(new Regex(bad));
    }
    catch (RegexParseException e)
    {
        Console.WriteLine(e.Message);
    }
}

try
{
    Regex.IsMatch(new string('a', 60) + "!", @"^(\w+\s?)*$", RegexOptions.None, TimeSpan.FromMilliseconds(20));
}
catch (RegexMatchTimeoutException e)
{
    Console.WriteLine("timed out: " + e.Pattern);
}

static void Show(string pattern, string input, RegexOptions options = RegexOptions.None)
{
    Console.Write(pattern.Split('\n')[0] + " ->");
    foreach (Match match in Regex.Matches(input, pattern, options))
    {
        foreach (Group group in match.Groups)
            Console.Write($" {group.Name}={string.Join(",", group.Captures.Select(c => $"{c.Index}+{c.Length}"))}");
        Console.Write(";");
    }
    Console.WriteLine();
}

// StringBuilder, interpolation, concatenation and searching.
using System.Text;

long total = 0;
for (int round = 0; round < 40; round++)
{
    var text = new StringBuilder();
    for (int i = 0; i < 20_000; i++)
        text.Append("item ").Append(i * round).Append(',').Append($"{i % 97:D3}:{i * 0.25:F2}").AppendLine();
    foreach (string line in text.ToString().Split('\n'))
    {
        string changed = line.Replace("item", "thing").ToUpper().Trim() + "/" + round;
        total += changed.IndexOf(':') + changed.Substring(changed.Length / 2).Length + (changed.Contains("77") ? 1 : 0);
        total += changed.Count(char.IsDigit);
    }
}
Console.WriteLine(total);

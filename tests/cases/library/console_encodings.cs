using System.Text;

Console.InputEncoding = Encoding.Latin1;
string line = Console.ReadLine();
Console.WriteLine(line.Length + " " + Console.InputEncoding.WebName);
foreach (Encoding encoding in new[] { Encoding.ASCII, Encoding.Unicode, Encoding.UTF8 })
{
    Console.OutputEncoding = encoding;
    Console.WriteLine("{0}: añ", Console.OutputEncoding.WebName);
    Console.Out.Write('x');
}

TextWriter console = Console.Out;
var captured = new StringWriter();
Console.SetOut(captured);
Console.OutputEncoding = Encoding.ASCII;
Console.Write("kept é");
console.WriteLine(captured);

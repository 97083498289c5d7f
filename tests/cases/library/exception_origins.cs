// An exception names the assembly that threw it, and keeps the HResult and the Source that it is given.
using System.Text.RegularExpressions;

Console.WriteLine(new Exception().Source == null);
string own = Source(() => throw new InvalidOperationException());
Console.WriteLine(own != "" && !own.StartsWith("System"));
Console.WriteLine(Source(() => _ = 1 / args.Length) == own);
Console.WriteLine(Source(() => _ = args[0]));
Console.WriteLine(Source(() => _ = (string)(object)args));
Console.WriteLine(Source(() => int.Parse("x")));
Console.WriteLine(Source(() => _ = new List<int>()[0]));
Console.WriteLine(Source(() => new Stack<int>().Pop()));
Console.WriteLine(Source(() => args.First()));
Console.WriteLine(Source(() => args.Where((Func<string, bool>)null!)));
Console.WriteLine(Source(() => new Regex("(")));
Console.WriteLine(Source(() => ArgumentNullException.ThrowIfNull((object?)null)));
Console.WriteLine(Source(() => throw new Exception { Source = "chosen" }));
Console.WriteLine(new FormatException { HResult = 0 }.HResult);
Console.WriteLine(new SystemException(null).Message);

static string Source(Action action)
{
    try
    {
        action();
        return "nothing thrown";
    }
    catch (Exception failure)
    {
        return failure.Source!;
    }
}

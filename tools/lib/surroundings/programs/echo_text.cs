// Reads and writes in the character set that the locale names.
Console.WriteLine("é€");
Console.WriteLine(string.Join(" ", Console.ReadLine()!.Select(c => (int)c)));
Console.Error.WriteLine($"é {Console.OutputEncoding.WebName} {Console.InputEncoding.WebName}");
Console.OutputEncoding = System.Text.Encoding.UTF8;
Console.WriteLine("é");

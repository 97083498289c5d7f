// Uses kit.cs from another assembly.
using System;
using System.Collections.Generic;
using Kit;

List<int> list = List<int>.Of(1) + 2 + 3;
list.Top += 10;
list -= 2;
Console.WriteLine($"{string.Join(",", list)} {list.Top} {List<string>.Kind} {list.Describe(n => n * 1.5)}");
Console.WriteLine($"{Blocks.get_Top(list)} {list.Describe<int, string>(n => $"<{n}>", 1, 2, 3)}");
var counter = new Counter();
Console.WriteLine($"{counter.Next} {counter.Next} {string.Twice("ab")} {"text".Summary.First} {4.IsEven}");

Vault.Opened++;
Console.WriteLine($"{"secret".IsSecret} {Vault.Code} {Vault.Opened} {Vault.Key.Brass} {new Vault().Doubled()}");
Console.WriteLine(new Safe().Use());
try
{
    Vault.Fail();
}
catch (InvalidOperationException exception)
{
    Console.WriteLine(exception.StackTrace.Contains("kit.cs:line 73"));
}

class Safe : Vault
{
    internal override string Open() => Family;
    protected internal override string Close() => "closed";
}

#nullable disable
#pragma warning disable CS0168, CS0169, CS0219, CS0414, CS0649, CS8321
using System.Security.Cryptography;

Old[] array;
List<Old> list;
(int, Old) pair;
Outer.Inner inner;
List<Outer.Inner[]> inners;
Old.Part part;
_ = typeof(Old);
_ = new List<Old>();
_ = Enumerable.Empty<Old>();
_ = new Money() + new Money();
int amount = new Money();
Old Make(Old[] from) => null;
[Obsolete] void Excused() => _ = new Old();
Holder.Coded();
_ = new RNGCryptoServiceProvider();
List<RNGCryptoServiceProvider> providers;
System.Text.UTF7Encoding seven = new();
Thread.CurrentThread.Abort();
#pragma warning disable SYSLIB0001
_ = System.Text.Encoding.UTF7;

[Obsolete("gone")] class Old { public class Part; }

class Outer { [Obsolete] public class Inner; }

[Obsolete] class MarkAttribute : Attribute;

[Mark]
class Holder
{
    List<Old>[] _lists;
    Outer.Inner _inner;
    [Obsolete] object _excused = new Old();
    [Obsolete("use another", DiagnosticId = "SHOP0001")] public static void Coded() { }
}

struct Money
{
    [Obsolete] public static Money operator +(Money left, Money right) => left;
    [Obsolete("round first")] public static implicit operator int(Money money) => 0;
}

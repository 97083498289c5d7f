// In the initialiser of an enum's member, the members of other enums are plain numbers.
enum Code { Void = 1, Flag = 2 }

enum Kind : byte
{
    None = Code.Void,
    Both = Code.Void | Code.Flag,
    Next = DayOfWeek.Friday + Both,
}

class Program
{
    const Code Outside = Code.Flag;

    static void Main() => Console.WriteLine($"{(int)Kind.None} {(int)Kind.Both} {(int)Kind.Next} {Outside}");
}

int assigned, never;
First();
Console.WriteLine(assigned);

void First() => Second();
void Second() => Third();
void Third() => Fourth();
void Fourth() => Fifth();
void Fifth() => Sixth();
void Sixth() => assigned = never;

class Switches
{
    static int Ranges(byte x) => x switch
    {
        < 10 => 0, < 20 => 1, > 200 => 2, < 30 => 3, >= 40 and < 50 => 4, < 40 => 5, >= 50 and < 60 => 6, > 100 => 7,
        > 15 and < 55 => 8,
        < 99 => 9,
    };

    static int Types(object o) => o switch
    {
        string => 0, int => 1, long => 2, ArgumentException => 3, Version => 4, Random => 5, char => 6, bool => 7, Uri => 8,
        ArgumentNullException => 9,
        Exception => 10,
        _ => 11,
    };
}

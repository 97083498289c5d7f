// An inner exception keeps its own trace, and a rethrow keeps the place of the first throw.
using System;

static class Program
{
    static int Width(object value) => (int)value;

    static void Load()
    {
        try
        {
            Width("wide");
        }
        catch (InvalidCastException cause)
        {
            throw new InvalidOperationException("bad settings", cause);
        }
    }

    static void Start()
    {
        try
        {
            Load();
        }
        catch (Exception)
        {
            Console.WriteLine("logged");
            throw;
        }
    }

    static void Main()
    {
        Start();
    }
}

// Frames of generic and nested types are named as .NET names them.
using System;

namespace Shop
{
    class Ledger<T>
    {
        public class Page
        {
            public int Average<U>(T owner, U[] entries, ref int total) => 1 + total / entries.Length;
        }
    }

    static class Program
    {
        static void Main(string[] args)
        {
            int total = 12;
            Console.WriteLine(new Ledger<long>.Page().Average(1, args, ref total));
        }
    }
}

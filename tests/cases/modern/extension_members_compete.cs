// Static extension members are ranked by the type that they extend, and methods and properties hide each other.
namespace Shop
{
    static class Near
    {
        extension(object item)
        {
            public string Name() => "near method";
            public string Size => "near property";
        }
    }

    class Shelf
    {
        public int this[int index] => index;
    }

    class Crate
    {
        public int Length { private get => -1; set { } }
        public int Count => 5;
        public int this[int index] => index;
    }

    class Program
    {
        static void Main()
        {
            Console.WriteLine($"{string.Kind()} {string.Label} {Version.Label} {List<int>.Tag} {List<long>.Tag}");
            object item = 1;
            Console.WriteLine($"{item.Name()}, {item.Size}, {item.Size(2)}");
            var shelf = new Shelf();
            shelf.Note = "set";
            Shelf Shelf = shelf;
            Console.WriteLine($"{Shelf.Find(1)} {Shelf.Find("key")}");
            foreach (int number in (int?)null)
                Console.WriteLine(number);
            Console.WriteLine($"{shelf[^1]} {shelf[1..]} {shelf is [0, .., 2]} {new Crate()[^1]}");
        }
    }
}

static class General
{
    extension(object)
    {
        public static string Kind() => "object";
        public static string Label => "object";
    }

    extension<T>(List<T>)
    {
        public static string Tag => "any list";
    }

    extension(object item)
    {
        public Func<string> Name => () => "far property";
    }

    extension(Shop.Shelf shelf)
    {
        public int Length => 3;
        public string Note { set => Console.WriteLine("shelf's note"); }
        public string Find(int index) => "on the value";
        public static string Find(string key) => "on the type";
        public string Slice(int start, int count) => $"{start}+{count}";
    }
}

static class Special
{
    extension(string)
    {
        public static string Kind() => "string";
        public static string Label => "string";
    }

    extension(List<int>)
    {
        public static string Tag => "list of int";
    }

    extension(object item)
    {
        public string Note { get => ""; set => Console.WriteLine("object's note"); }
    }

    public static IEnumerator<int> GetEnumerator(this int? number)
    {
        yield return number ?? -1;
    }

    public static string Size(this object item, int scale) => "far method";
}

// A subclass of List<T> may implement the interfaces again. Some operators see that, and some read the list itself.
using System.Collections;

var odd = new Odd { 1, 2, 3 };
Show("Where", odd.Where(n => n > 0));
Show("Select", odd.Select(n => n));
Show("Where.Select", odd.Where(n => n > 0).Select(n => n));
Show("Where.ToArray", odd.Where(n => n > 0).ToArray());
Show("Select.ToList", odd.Select(n => n).ToList());
Show("Select with an index", odd.Select((n, _) => n));
Show("Skip", odd.Skip(1));
Show("Take", odd.Take(2));
Show("Reverse", odd.AsEnumerable().Reverse());
Show("Concat", odd.Concat(odd));
Show("Distinct", odd.Distinct());
Show("ToArray", odd.AsEnumerable().ToArray());
Show("ToList", odd.ToList());
Show("Order", odd.Order());
Console.WriteLine($"{odd.First()} {odd.Last()} {odd.ElementAt(1)} {odd.Count()} {odd.Sum()} {odd.Max()} {odd.Any()}");
Console.WriteLine($"{odd.Select(n => n).Last()} {odd.Select(n => n).Count()} {odd.Where(n => n > 0).First()}");
Console.WriteLine($"{odd.First(n => n > 0)} {odd.Last(n => n > 0)} {odd.Count(n => n > 0)} {odd.Skip(1).First()}");

static void Show(string name, IEnumerable<int> items) => Console.WriteLine($"{name}: {string.Join(' ', items)}");

class Odd : List<int>, IList<int>
{
    int IList<int>.this[int index]
    {
        get => 100 + index;
        set { }
    }

    int ICollection<int>.Count => 4;

    void ICollection<int>.CopyTo(int[] array, int index) => new[] { 30, 31, 32, 33 }.CopyTo(array, index);

    IEnumerator<int> IEnumerable<int>.GetEnumerator() => Enumerable.Range(10, 4).GetEnumerator();
}

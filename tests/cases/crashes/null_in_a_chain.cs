// The report says which link of the chain was null, and lists the inlined frames.
using System;

class Customer
{
    public Address Address;
}

class Address
{
    public string City = "";
}

class Order
{
    public Customer Customer = new Customer();

    public int CityLength() => Customer.Address.City.Length;
}

static class Program
{
    static void Main()
    {
        Console.Write("before");
        Console.WriteLine(new Order().CityLength());
    }
}

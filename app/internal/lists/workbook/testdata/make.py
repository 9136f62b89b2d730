"""Writes the sample workbooks beside this file. Needs openpyxl and XlsxWriter."""

import datetime
import pathlib

import openpyxl
import xlsxwriter
from openpyxl.utils.datetime import CALENDAR_MAC_1904

here = pathlib.Path(__file__).parent
day = datetime.date(2026, 1, 9)


def with_openpyxl():
    book = openpyxl.Workbook()
    book.epoch = CALENDAR_MAC_1904
    book.active.title = "Lisez-moi"
    book.active["A1"] = "Cochez les présents avant 19 h."
    hidden = book.create_sheet("Anciens")
    hidden.sheet_state = "hidden"
    hidden["A1"] = "Fernand Noël"
    members = book.create_sheet("Membres")
    for row in [
        ["Nom", "Village", "Présent", "Payé", "Inscrit"],
        ["Jean Dupont", "Waimes", True, 2.5, day],
        ["Jean Dupont", "Ligneuville", False, 0.1 + 0.2],
        [],
        ["Joseph & Anne Lejoly", None, True, "=D2*2"],
        ["Léon Müller", "Amel", True],
    ]:
        members.append(row)
    members.row_dimensions[6].hidden = True
    book.save(here / "openpyxl.xlsx")


def with_xlsxwriter(name, options):
    book = xlsxwriter.Workbook(here / name, options)
    bold = book.add_format({"bold": True})
    sheet = book.add_worksheet("Stand & uitslag")
    sheet.write("B2", "Naam")
    sheet.write_datetime("C2", day, book.add_format({"num_format": "[$-813]d mmmm yyyy"}))
    sheet.write_datetime("AB2", day, book.add_format({"num_format": 14}))
    sheet.write_rich_string("B3", "Jan ", bold, "van", " Dam")
    sheet.write("C3", 12, book.add_format({"num_format": '0 "days";[Red]0'}))
    sheet.write_formula("B4", '="Els "&"Cox"', None, "Els Cox")
    sheet.write_formula("C4", "=C3+1", None, 13)
    sheet.write("B5", "Wim\rBol")
    sheet.write_blank("C5", None, bold)
    chart = book.add_chart({"type": "bar"})
    chart.add_series({"values": "='Stand & uitslag'!$C$3:$C$4"})
    book.add_chartsheet().set_chart(chart)
    book.close()


def with_a_sheet_per_evening():
    book = xlsxwriter.Workbook(here / "evenings.xlsx")
    for evening, names in [("Amel", ["Anne", "Luc"]), ("Ciney", ["Luc", "Anne"])]:
        sheet = book.add_worksheet(evening)
        sheet.write_column("A1", ["Place", 1, 2])
        sheet.write_column("B1", ["Nom", *names])
    book.close()


with_a_sheet_per_evening()
with_openpyxl()
with_xlsxwriter("xlsxwriter.xlsx", {})
with_xlsxwriter("xlsxwriter-inline.xlsx", {"constant_memory": True})

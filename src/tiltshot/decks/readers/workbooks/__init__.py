"""Readers that turn XLSX and ODS files into tables of text."""

"""The ports and the page in a real browser. Nothing else imports js, pyscript or pyodide."""

@echo off
rem Runs the othello command, after building it if its sources have changed.
rem Needs a JDK (17 or later) and Maven. Honours JAVA_HOME and JAVA_OPTS.
setlocal
for %%R in ("%~dp0..") do set "OTHELLO_ROOT=%%~fR"
set "CACHE=%OTHELLO_ROOT%\target\launcher"
set "OTHELLO_JAR=%CACHE%\othello.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

if not exist "%OTHELLO_JAR%" goto build
rem Exits with 1 if a source is newer than the jar. Folders count, so a deleted file shows too.
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:OTHELLO_ROOT; $built = (Get-Item -LiteralPath $env:OTHELLO_JAR).LastWriteTime; $sources = @(Get-Item pom.xml, othello-*/pom.xml, othello-examples/cli/pom.xml) + @(Get-Item othello-*/src/main, othello-examples/cli/src/main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
if not exist "%CACHE%" mkdir "%CACHE%"
pushd "%OTHELLO_ROOT%"
call mvn -B -Dmaven.test.skip -pl othello-examples/cli -am package <nul >"%CACHE%\build.log" 2>&1
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" goto failed
rem Appending nothing dates the copy now, even when Maven found nothing to do.
copy /y /b "%OTHELLO_ROOT%\othello-examples\cli\target\othello.jar" + nul "%OTHELLO_JAR%" >nul || exit /b 1

:run
"%JAVA%" "@%OTHELLO_ROOT%\bin\jvm.options" %JAVA_OPTS% -jar "%OTHELLO_JAR%" %*
exit /b %ERRORLEVEL%

:failed
>&2 echo othello: the build failed: see "%CACHE%\build.log"
exit /b 1

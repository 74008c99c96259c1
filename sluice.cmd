@echo off
rem Runs Sluice from this checkout on Windows. It needs Maven on the PATH, and JAVA_HOME at JDK 25.
rem It builds only when there is no build: after a change to the sources, delete packaging\target.
setlocal
set "target=%~dp0packaging\target"
if not exist "%JAVA_HOME%\bin\java.exe" (
  echo sluice: Point JAVA_HOME at JDK 25. 1>&2
  exit /b 2
)
if not exist "%target%\lib\sluice-app.jar" (
  echo sluice: building. The first time takes a minute or two. 1>&2
  call mvn -B -q -f "%~dp0pom.xml" -Dquick -Dmaven.test.skip package 1>&2 || exit /b 2
)
set "tuning=-XX:+UseSerialGC"
if "%~1"=="" set "tuning=-XX:+UseG1GC -Xmn32m -XX:GCTimeRatio=1 -XX:TieredStopAtLevel=1"
"%JAVA_HOME%\bin\java.exe" %tuning% --module-path "%target%\javafx" --add-modules javafx.controls ^
  --enable-native-access=javafx.graphics,ALL-UNNAMED --sun-misc-unsafe-memory-access=allow ^
  -cp "%target%\lib\*" dev.sluice.app.main.Main %*
exit /b %ERRORLEVEL%
